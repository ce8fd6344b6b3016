package toolcode

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

var (
	runningVerbs  = words.List("call, run, exec, execute, invoke, dispatch, handle, handler, use, perform, function, fn, callback")
	checkingVerbs = words.List("validate, check, parse, decode, unmarshal, confirm, approve, on, is, describe, format")
	toolNouns     = words.List("tool, tools")
	hookWords     = words.List("pre tool, post tool, before tool, after tool")
)

// RunsTool reports whether a call executes a tool: it is a library's method for that,
// calls a handler, is named for it, or hands a call's arguments to code that is chosen at run time.
func (c *Code) RunsTool(call *ir.Value) bool {
	owner, name := CalledName(call)
	switch {
	case call.Op == ir.OpCall && sdk.Of(call.Callee.Pkg) != nil:
		return sdk.FuncName(call.Callee).In(func(l *sdk.Library) []string { return l.Executions })
	case c.HandlerOf(c.Target(call)) != nil,
		runningVerbs.Begins(name) && (toolNouns.In(name) || toolNouns.In(owner)) && !hookWords.In(name),
		toolNouns.Begins(name) && call.Op == ir.OpCallValue && runningVerbs.In(name):
		return true
	}
	return c.IsDynamic(call) && !flow.IsDispatcher(call.Func()) && slices.ContainsFunc(call.Args[1:], c.passesArguments) && !checkingVerbs.Begins(name)
}

// passesArguments reports whether v is a call's arguments as a whole, undecoded or untyped.
// A member or a typed struct goes to one operation, not to whichever tool was called.
func (c *Code) passesArguments(v *ir.Value) bool {
	kind := v.Type.Kind
	if kind != ir.String && kind != ir.Map && kind != ir.Any {
		return false
	}
	way := c.WayOfArguments(v)
	if way == nil {
		return false
	}
	if kind != ir.String {
		return !slices.ContainsFunc(way, func(v *ir.Value) bool {
			return v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map && v.Key() != "arguments"
		})
	}
	source, _ := way[0].Producer()
	return source == nil && way[0].Type.Kind != ir.Struct && !slices.ContainsFunc(way[1:], func(v *ir.Value) bool {
		return v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map || v.Op == ir.OpCall && flow.IsDecoder(v.Callee)
	})
}

// RunsCallersOperation reports whether a call runs what an exported function is given to run and makes a result of.
// Such a function is a dispatcher for its importers' tools.
func (c *Code) RunsCallersOperation(call *ir.Value) bool {
	op, fn := call.Args[0].Bare(), call.Func()
	return call.Op == ir.OpCallValue && op.Op == ir.OpParam && op.Func().Exported() && runningVerbs.Begins(op.Text) &&
		slices.ContainsFunc(fn.Results, func(t *ir.Type) bool { return c.ResultRow(t) != nil })
}

// CalledName returns the name by which a call goes, and that of the type it belongs to, if any.
// For a function value they are those of its field or parameter.
func CalledName(call *ir.Value) (owner, name string) {
	if call.Op == ir.OpCall {
		return call.Callee.Recv, call.Callee.Name
	}
	switch fn := call.Args[0].Bare(); fn.Op {
	case ir.OpField:
		return fn.Args[0].Type.Name, fn.Text
	case ir.OpParam:
		return fn.Type.Name, fn.Text
	default:
		return "", fn.Type.Name
	}
}

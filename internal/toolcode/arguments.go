package toolcode

import (
	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// IsAccessor reports whether a call is one of a library's ways to read a call's arguments.
func IsAccessor(call *ir.Value) bool {
	return call.Op == ir.OpCall && sdk.FuncName(call.Callee).In(func(l *sdk.Library) []string { return l.Accessors })
}

// DecodesCall reports whether a call is a library's method that decodes a tool call's own arguments.
func (c *Code) DecodesCall(call *ir.Value) bool {
	return call.Op == ir.OpCall && call.Callee.IsMethod && flow.IsDecoder(call.Callee) && sdk.Of(call.Callee.Pkg) != nil && c.CallOf(call.Args[0].Type) != nil
}

// unwrapsArguments reports whether a call takes the arguments out of a library's holder,
// as in call.Arguments.ToMap() and call.JSON.Input.Raw().
func (c *Code) unwrapsArguments(call *ir.Value) bool {
	if call.Op != ir.OpCall || !call.Callee.IsMethod {
		return false
	}
	member := call.Args[0].Bare()
	if sdk.IsWrapper(call.Callee) {
		return c.PartRead(member) == CallArguments
	}
	if call.Callee.Name != "Raw" || member.Op != ir.OpField || member.Args[0].Op != ir.OpField {
		return false
	}
	of := c.CallOf(member.Args[0].Args[0].Type)
	return of != nil && of.Arguments == member.Text
}

// An ArgumentTrace follows values back to the arguments of tool calls.
type ArgumentTrace struct {
	trace  *flow.Trace
	source *flow.Ranking
}

// FollowArguments returns a trace that does not look behind a value that stop accepts.
func (c *Code) FollowArguments(stop func(*ir.Value) bool) *ArgumentTrace {
	return &ArgumentTrace{
		trace: c.NewTrace(flow.Policy{Visit: func(n *flow.Node) flow.Verdict {
			if c.readsArguments(n) || stop(n.Value) {
				return flow.Stop
			}
			return flow.GoOn
		}}),
		source: flow.NewSearch(c.readsArguments),
	}
}

func (t *ArgumentTrace) reaches(v *ir.Value) bool {
	return !v.Type.IsContext() && t.source.Best(t.trace.From(v)) != nil
}

// WayTo returns the values that lead to v from where arguments are taken from a call, or nil if none do.
func (t *ArgumentTrace) WayTo(v *ir.Value) []*ir.Value {
	if !t.reaches(v) {
		return nil
	}
	return flow.ValuesOf(t.source.WayTo(t.trace.From(v)))
}

func (c *Code) readsArguments(n *flow.Node) bool {
	v := n.Value
	if v.Op == ir.OpParam {
		h := c.HandlerOf(v.Func())
		return h != nil && !h.Row.Rescues && v == h.argumentsParam()
	}
	call, _ := v.Producer()
	return c.PartRead(v) == CallArguments ||
		call != nil && (IsAccessor(call) || c.DecodesCall(call) || c.unwrapsArguments(call)) && (n.IsEffect() || !v.Type.IsError)
}

// argumentsParam returns the parameter in which the handler gets the decoded or raw arguments, or nil.
func (h *Handler) argumentsParam() *ir.Value {
	for _, param := range h.Func.Params {
		if !param.IsReceiver() && !param.Type.IsContext() && sdk.Of(param.Type.Element().Pkg) == nil {
			return param
		}
	}
	return nil
}

// IsArguments reports whether v may be the arguments of a tool call, or a part of them.
func (c *Code) IsArguments(v *ir.Value) bool { return c.allArguments.reaches(v) }

// WayOfArguments returns the values that lead to v from where arguments are taken from a call, or nil if none do.
func (c *Code) WayOfArguments(v *ir.Value) []*ir.Value { return c.allArguments.WayTo(v) }

// LibraryOf returns the library from whose call a field or accessor reads, or nil.
func LibraryOf(read *ir.Value) *sdk.Library {
	if call, _ := read.Producer(); call != nil && call.Op == ir.OpCall {
		return sdk.Of(call.Callee.Pkg)
	}
	return sdk.Of(flow.Root(read).Type.Pkg)
}

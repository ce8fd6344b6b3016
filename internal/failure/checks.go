package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// isArgumentCheck reports whether a call runs one of the project's functions
// that looks only at the call's arguments and fails in its own words.
func (a *Analysis) isArgumentCheck(call *ir.Value) bool {
	site, ok := a.SoleCallee(call)
	if !ok || !a.isCheck(site.Callee) {
		return false
	}
	some, all := false, true
	for _, arg := range call.Operands() {
		reads, only := a.readsArguments(arg)
		some, all = some || reads, all && only
	}
	// One that returns nothing else may compare the arguments with its settings.
	return some && (all || len(site.Callee.Results) == 1)
}

// isCheck reports whether fn does no I/O, fails in its own words, and returns only what it read.
func (a *Analysis) isCheck(fn *ir.Func) bool {
	if is, known := a.checks[fn]; known {
		return is
	}
	a.checks[fn] = true // while in a recursion
	is := a.isPure(fn) && !slices.ContainsFunc(fn.Returns, func(ret *ir.Value) bool {
		return slices.ContainsFunc(ret.Args, func(v *ir.Value) bool {
			if v.Type.IsError {
				return !a.isOwnComplaint(v, map[*ir.Value]bool{})
			}
			return isComputed(v.Bare())
		})
	})
	a.checks[fn] = is
	return is
}

// isComputed reports whether a returned value is plainly the answer to a sum or a look-up.
func isComputed(v *ir.Value) bool {
	if v.Op == ir.OpBinary && v.Type.Kind == ir.Number {
		return true
	}
	return v.Op == ir.OpIndex && v.Args[0].Op == ir.OpGlobal && v.Type.Name == ""
}

func (a *Analysis) isOwnComplaint(err *ir.Value, seen map[*ir.Value]bool) bool {
	if err = err.Bare(); seen[err] {
		return true
	}
	seen[err] = true
	if err.Op == ir.OpPhi || err.Op == ir.OpJoin {
		for arg := range err.Incoming {
			if !a.isOwnComplaint(arg, seen) {
				return false
			}
		}
		return true
	}
	call, _ := err.Producer()
	if call == nil {
		return err.Op != ir.OpParam && err.Op != ir.OpField
	}
	if site, ok := a.SoleCallee(call); ok {
		return a.isCheck(site.Callee)
	}
	return call.Op == ir.OpCall && (flow.MakesError(call.Callee) || toolcode.IsAccessor(call))
}

// isPure reports whether fn neither does I/O nor changes anything that outlives it.
func (a *Analysis) isPure(fn *ir.Func) bool {
	if is, known := a.pure[fn]; known {
		return is
	}
	a.pure[fn] = true // while in a recursion
	for v := range fn.Values {
		if !a.isPureStep(v) {
			a.pure[fn] = false
			return false
		}
	}
	return true
}

func (a *Analysis) isPureStep(v *ir.Value) bool {
	switch v.Op {
	case ir.OpReceive, ir.OpSelect:
		return false
	case ir.OpStore:
		root := flow.Root(v.Args[0])
		isState := root.IsReceiver() && root.Type.Kind == ir.Struct && !words.IsArgumentsName(root.Type.Name)
		return root.Op != ir.OpGlobal && !isState && v.Args[0].Type.Kind != ir.Chan
	case ir.OpCall, ir.OpCallValue:
		if target := a.Target(v); target != nil {
			return v.Op == ir.OpCall && sdk.IsLogging(v.Callee) && v.ErrorOf() == nil || a.isPure(target)
		}
		return v.Op == ir.OpCall && (sdk.OnlyComputes(v.Callee) || flow.MakesError(v.Callee) && v.Callee.Pkg != "sync" || sdk.IsLogging(v.Callee))
	}
	return true
}

// readsArguments reports whether v is computed from a call's arguments, and whether from nothing else but constants.
func (a *Analysis) readsArguments(v *ir.Value) (reads, only bool) {
	const enough = 64 // what takes more steps than this is no mere reading
	only = true
	steps := 0
	for input := range a.Inputs(v, func(v *ir.Value) bool { return a.mayBeArguments(v) || a.doesIO(v) }) {
		switch steps++; {
		case a.mayBeArguments(input):
			reads = true
		case a.doesIO(input) || steps > enough:
			return false, false
		case input.Op == ir.OpParam && !input.Type.IsContext() || input.Op == ir.OpGlobal && input.Type.Kind == ir.Map:
			only = false
		}
	}
	return reads, only
}

func (a *Analysis) doesIO(v *ir.Value) bool { return v.IsCall() && !a.isPureStep(v) }

// mayBeArguments reports whether v is a call's arguments, or comes from a parameter that nothing in sight fills.
func (a *Analysis) mayBeArguments(v *ir.Value) bool {
	if v.Op == ir.OpConst || v.Op == ir.OpNil || v.Op == ir.OpStore || v.Type.IsContext() || v.Type.IsError || v.Type.Kind == ir.Opaque {
		return false
	}
	if call := a.CallOf(v.Type); call != nil && !call.Block || a.IsArguments(v) {
		return true
	}
	return a.callerless.Best(a.Identity.From(v)) != nil
}

func (a *Analysis) isCallerless(n *flow.Node) bool {
	v := n.Value
	if v.Op != ir.OpParam || len(a.DirectCallers(v.Func())) > 0 || v.IsReceiver() || a.HandlerOf(v.Func()) != nil {
		return false
	}
	t := v.Type
	return t.Kind == ir.String || t.Kind == ir.Any || t.Kind == ir.Number || t.Kind == ir.Map && t.Elem.Kind == ir.Any ||
		words.IsArgumentsName(t.Name) || words.IsArgumentsName(v.Text)
}

// parsesArguments reports whether a decoder or parser is given a call's arguments.
func (a *Analysis) parsesArguments(call *ir.Value) bool {
	_, sources := a.Filling(call)
	if sources == nil {
		sources = call.Args
	}
	return slices.ContainsFunc(sources, func(source *ir.Value) bool {
		reads, _ := a.readsArguments(source)
		return reads
	})
}

// complainsOfArguments reports whether an error written on the spot rejects the call's arguments.
func (a *Analysis) complainsOfArguments(err *ir.Value) bool {
	return words.Invalid.In(firstConstant(err)) || slices.ContainsFunc(branchOf(err.Block), a.testsArguments)
}

// testsArguments reports whether a guard looks at a call's arguments and nothing else.
func (a *Analysis) testsArguments(g ir.Guard) bool {
	reads, only := a.readsArguments(g.Cond)
	return reads && only
}

func firstConstant(call *ir.Value) string {
	for _, arg := range call.Args {
		if text, ok := arg.Const(); ok {
			return text
		}
	}
	return ""
}

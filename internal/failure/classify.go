package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

// visitCause classifies the nodes at which errors arise, and ends the trace there unless they wrap others.
func (a *Analysis) visitCause(n *flow.Node) flow.Verdict {
	class, verdict := a.classify(n)
	if class != None {
		a.classes[n] = class
	}
	return verdict
}

func (a *Analysis) classify(n *flow.Node) (Class, flow.Verdict) {
	v := n.Value
	if isPanicText(n) {
		return Panic, flow.Stop
	}
	if isSubject(n) {
		return None, flow.Stop
	}
	if call, _ := v.Producer(); call != nil && v.Bare() == v && !n.IsEffect() {
		return a.classifyCall(n, call)
	}
	if !v.Type.IsError || !n.IsWhole() || n.IsEffect() {
		return None, flow.GoOn
	}
	switch v.Op {
	case ir.OpMention:
		if known := a.narrowed(v); known != nil {
			a.causes.Follow(n, known)
			return None, flow.Stop
		}
	case ir.OpGlobal:
		pkg, name := v.Global()
		switch named := words.NamesCategory(name); {
		case pkg == "context":
			return Control, flow.Stop
		case !a.Owns(pkg) && named:
			return Categorised, flow.Stop
		case !a.Owns(pkg):
			return OwnWords, flow.Stop // a sentinel's text is fixed
		case named:
			return None, flow.Mark
		}
	case ir.OpNew, ir.OpAssert, ir.OpConst, ir.OpConvert:
		return a.classifyTyped(n)
	case ir.OpField:
		if !a.Owns(v.Args[0].Type.Pkg) && v.Args[0].Type.Name != "" && !v.Args[0].Type.IsError {
			return Unknown, flow.Stop
		}
	case ir.OpNext, ir.OpReceive:
		if call, _ := v.Args[0].Producer(); call != nil && call.Op == ir.OpCall && !a.Owns(call.Callee.Pkg) && !flow.MakesError(call.Callee) {
			return Unknown, flow.Stop
		}
	case ir.OpParam:
		return a.classifyParam(v), flow.GoOn
	}
	return None, flow.GoOn
}

var errorFields = words.List("err, errs, error, errors, cause, failure, reason, stack")

// isSubject reports whether n is data that an error mentions, such as a name or a key.
// Following that through the program would find origins that have nothing to do with the failure.
func isSubject(n *flow.Node) bool {
	v := n.Value
	if !n.IsWhole() || v.Type.Element().IsError || v.Type.Kind == ir.Function {
		return false
	}
	switch v.Op {
	case ir.OpField:
		return !v.Args[0].Type.IsError && !errorFields.In(v.Text) && v.Type.Kind != ir.Any
	case ir.OpIndex:
		return v.Type.Kind == ir.String && v.Args[0].Type.Kind == ir.Map && !errorFields.In(v.Key())
	}
	return false
}

// classifyParam classifies an error parameter that the project itself never fills.
func (a *Analysis) classifyParam(param *ir.Value) Class {
	fn := param.Func()
	switch {
	case a.HandlerOf(fn) != nil:
		return AnyTool
	case len(a.DirectCallers(fn)) > 0 || param.IsReceiver():
		return None
	case !a.Complete() && (fn.Exported() || fn.Parent != nil && !a.isCallback(fn)):
		return Pending
	}
	return Unknown
}

// isCallback reports whether a function literal is written as the argument of a dependency's function.
func (a *Analysis) isCallback(literal *ir.Func) bool {
	v := a.Closure(literal)
	return v != nil && len(v.Uses) == 1 && v.Uses[0].Op == ir.OpCall && !a.Owns(v.Uses[0].Callee.Pkg)
}

func isPanicText(n *flow.Node) bool {
	v := n.Value
	return v.Calls("recover") || v.Calls("runtime/debug.Stack") || v.Calls("runtime.Stack")
}

// classifyTyped classifies an error whose concrete type shows.
func (a *Analysis) classifyTyped(n *flow.Node) (Class, flow.Verdict) {
	v, t := n.Value, n.Value.Type
	made := v.Is(ir.Literal) || v.Op == ir.OpConst || v.Op == ir.OpConvert && !v.Args[0].Type.IsError
	switch {
	case a.IsSanitizer(t.ID):
		return Categorised, flow.Stop
	case sdk.TypeName(t).In(func(l *sdk.Library) []string { return l.ControlErrors }):
		return Control, flow.Stop
	case t.Kind == ir.Interface || !a.Owns(t.Pkg):
		return a.classifyAsserted(v), flow.GoOn
	case !made && (v.Op == ir.OpAssert || isTargetOfAs(v)):
		a.followLiterals(n)
		return None, flow.Stop
	case !made:
		return None, flow.GoOn
	case a.hasCategory(t):
		return Categorised, flow.Stop
	}
	if method := a.Method(t, "Error"); method != nil {
		a.causes.FollowMethod(n, method)
		return OwnWords, flow.Stop
	}
	return OwnWords, flow.GoOn
}

// followLiterals takes an error that is known only by its type to be any that the project makes of that type.
func (a *Analysis) followLiterals(n *flow.Node) {
	for _, literal := range a.Literals(n.Value.Type) {
		a.causes.Follow(n, literal)
	}
}

// classifyAsserted classifies an error that is taken out of an empty interface from a dependency.
func (a *Analysis) classifyAsserted(v *ir.Value) Class {
	if v.Is(ir.Literal) {
		return OwnWords
	}
	if v.Op != ir.OpAssert {
		return None
	}
	switch call, _ := v.Args[0].Producer(); {
	case call == nil || call.Op != ir.OpCall || v.Args[0].Type.IsError || a.Owns(call.Callee.Pkg) || call.Callee.Pkg == "":
		return None
	case call.Callee.Pkg == "reflect":
		return AnyTool
	}
	return Unknown
}

func isTargetOfAs(v *ir.Value) bool {
	return slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use.Calls("errors.As") && use.Args[1] == v })
}

package failure

import (
	"go/token"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

func (a *Analysis) classifyCall(n *flow.Node, call *ir.Value) (Class, flow.Verdict) {
	switch {
	case call.Op == ir.OpCall && a.IsSanitizer(call.Callee.Key):
		return Categorised, flow.Stop
	case !n.Value.Type.IsError && !a.returnsToolsError(n, call):
		return None, a.markIfCategorised(call)
	case a.IsDynamic(call) && (a.RunsTool(call) || a.RunsCallersOperation(call)) && !a.runsOnlyTidyTools(call):
		return AnyTool, flow.Stop
	case call.Op == ir.OpCallValue && a.MayBeForeign(call.Args[0]):
		return Unknown, flow.GoOn
	case a.isArgumentCheck(call):
		return ArgumentCheck, flow.Stop
	case a.Target(call) != nil && a.wordsCategories(a.Target(call)):
		return None, flow.Mark
	case a.Target(call) != nil:
		return None, a.markIfCategorised(call)
	case a.IsDynamic(call) && !a.Complete() && mayBeSupplied(call):
		return Pending, flow.Stop
	case call.Op != ir.OpCall || a.Owns(call.Callee.Pkg):
		return Unknown, flow.Stop
	}
	return a.classifyForeign(n, call)
}

// returnsToolsError reports whether n is the error field of what a dispatcher's call returns.
func (a *Analysis) returnsToolsError(n *flow.Node, call *ir.Value) bool {
	return !n.IsWhole() && n.Prev != nil && n.Prev.Value != nil && n.Prev.Value.Type.IsError && n.Prev.IsWhole() && a.IsDynamic(call) && a.RunsTool(call)
}

// mayBeSupplied reports whether an importer could bring the callee of a dynamic call.
func mayBeSupplied(call *ir.Value) bool {
	return call.Op == ir.OpCallValue || token.IsExported(call.Callee.Name)
}

func (a *Analysis) classifyForeign(n *flow.Node, call *ir.Value) (Class, flow.Verdict) {
	callee := call.Callee
	switch {
	case callee.Name == "AsType" && a.Owns(n.Value.Type.Pkg):
		a.followLiterals(n)
		return None, flow.Stop
	case flow.MakesError(callee):
		verdict := a.markIfCategorised(call)
		if !hasWords(call) {
			return None, verdict
		}
		if takesError(call) {
			return Wrapping, verdict
		}
		if text := firstConstant(call); verdict == flow.Mark || len(words.Split(text)) == 0 {
			return Categorised, verdict // words that do not show may well hold a category
		}
		return OwnWords, verdict
	case callee.Pkg == "context" || sdk.FuncName(callee).In(func(l *sdk.Library) []string { return l.ControlErrors }):
		return Control, flow.Stop
	case toolcode.IsAccessor(call):
		return ArgumentCheck, flow.Stop
	case sdk.IsEncoder(callee) || a.ResultAt(call) != nil:
		return Encoding, flow.Stop
	case sdk.WaitsForCommand(callee):
		return ExitStatus, flow.Stop
	case (flow.IsDecoder(callee) || sdk.IsParser(callee)) && a.parsesArguments(call):
		return ArgumentDecoding, flow.Stop
	case flow.IsDecoder(callee) && a.decodesOwnEncoding(call):
		return Encoding, flow.Stop
	case a.followWrapped(n, call):
		return None, flow.Stop
	}
	return Foreign, flow.Stop
}

// decodesOwnEncoding reports whether a decoder reads what has just been marshalled, to convert a value.
func (a *Analysis) decodesOwnEncoding(call *ir.Value) bool {
	_, sources := a.Filling(call)
	return slices.ContainsFunc(sources, func(source *ir.Value) bool {
		encoder, _ := source.Producer()
		return encoder != nil && encoder.Op == ir.OpCall && sdk.IsEncoder(encoder.Callee)
	})
}

// hasWords reports whether a call that makes an error is given text of its own.
func hasWords(call *ir.Value) bool {
	return slices.ContainsFunc(call.Args, func(arg *ir.Value) bool {
		text, isConst := arg.Const()
		return arg.Type.Kind == ir.String && (!isConst || len(words.Split(text)) > 0)
	})
}

// followWrapped follows the errors that a retry library is handed, directly or by the operation, and reports whether there were any.
func (a *Analysis) followWrapped(n *flow.Node, call *ir.Value) bool {
	if !sdk.PassesErrorsOn(call.Callee) {
		return false
	}
	for _, arg := range call.Args {
		switch {
		case arg.Type.IsError:
			a.causes.Follow(n, arg)
		case arg.Type.Kind == ir.Function:
			for _, fn := range a.FuncsOf(arg) {
				for _, err := range errorsOf(fn) {
					a.causes.Follow(n, err)
				}
			}
		}
	}
	return len(n.Next) > 0
}

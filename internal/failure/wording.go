package failure

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// visitWording follows a result to the alternatives of its whole text. It goes into content blocks,
// and through wrappers that add no information, but not into one item among many.
func (a *Analysis) visitWording(n *flow.Node) flow.Verdict {
	v := n.Value
	switch {
	case !n.IsWhole() || n.IsEffect():
		return flow.GoOn
	case v.Op == ir.OpAppend && v.Block.Loop != nil, v.Op == ir.OpStore && (v.Subscript() != nil && v.Args[0].Type.Kind == ir.Slice || a.fillsOtherMessage(v)):
		return flow.Stop
	case v.Op == ir.OpCall && a.visitSentCall(v) == flow.Stop:
		return flow.Stop
	}
	if inner := a.soleContent(v); inner != nil {
		a.wording.Follow(n, inner)
	}
	return flow.GoOn
}

// soleContent returns the one part of a block, error or phrase that says anything, or nil.
func (a *Analysis) soleContent(v *ir.Value) *ir.Value {
	var parts []*ir.Value
	switch {
	case v.Op == ir.OpNew && (v.Type.Kind == ir.Struct || v.Type.Kind == ir.Map):
		for store := range v.Stores {
			if !strings.EqualFold(store.Key(), "type") && store.Args[1].Type.Kind != ir.Bool {
				parts = append(parts, store.Args[1])
			}
		}
	case v.Op == ir.OpBinary && v.Type.Kind == ir.String:
		parts = v.Args
	case v.Op == ir.OpCall && a.Target(v) == nil && !toolcode.DoesWork(v) && (v.Callee.Pkg == "fmt" || flow.MakesError(v.Callee) || v.Callee.Name == "Error" || sdk.Of(v.Callee.Pkg) != nil):
		parts = v.Operands()
	}
	if len(parts) > 1 {
		parts = slices.DeleteFunc(slices.Clone(parts), func(part *ir.Value) bool {
			text, isConst := part.Const()
			return isConst && words.IsFiller(text)
		})
		if len(parts) == 0 {
			return longestConstant(v)
		}
	}
	if len(parts) != 1 || v.Op == ir.OpCall && len(v.Operands()) > 1 && !parts[0].Type.IsError && parts[0].Type.Kind != ir.String {
		return nil
	}
	return parts[0]
}

func longestConstant(v *ir.Value) *ir.Value {
	parts := v.Operands()
	for store := range v.Stores {
		parts = append(parts, store.Args[1])
	}
	var longest *ir.Value
	for _, part := range parts {
		if part = part.Bare(); part.Op == ir.OpConst && part.Type.Kind == ir.String && (longest == nil || len(part.Text) > len(longest.Text)) {
			longest = part
		}
	}
	return longest
}

// A WholeText is a constant that is all that some result says.
type WholeText struct {
	Value *ir.Value
	node  *flow.Node
}

// Way returns the values through which the text passes to the result.
func (t WholeText) Way() []*ir.Value { return flow.ValuesOf(t.node.Way()) }

// FollowsUntestedError reports whether v is computed for whatever error an operation returns.
func (a *Analysis) FollowsUntestedError(v *ir.Value) bool {
	path := a.PathTo(v.Block)
	return path != nil && path.Sort == OnError && !path.Recognised && a.CauseOf(path.Err).Worst().Class >= Unknown
}

// WholeTexts yields the whole texts of all results, and of the errors that libraries send as results.
func (a *Analysis) WholeTexts(yield func(WholeText) bool) {
	var roots []*flow.Node
	for _, s := range a.Sinks {
		if r := a.ResultAt(s.At); r == nil || a.saysOnly(r, s.Value) {
			roots = append(roots, a.wording.Start(s.Value, flow.Held, false))
		}
	}
	for _, h := range a.Handlers {
		if index := h.Func.ErrorResult(); h.Row.Fate == sdk.Sent && index >= 0 {
			for _, ret := range h.Func.Returns {
				roots = append(roots, a.wording.Start(ret.Args[index], flow.Held, false))
			}
		}
	}
	a.wording.Finish()
	seen := map[*flow.Node]bool{}
	for _, root := range roots {
		for n := range root.Reached(seen) {
			if n.Value.Op == ir.OpConst && n.Value.Type.Kind == ir.String && n.IsWhole() && !isLastResort(n.Value) && !yield(WholeText{n.Value, n}) {
				return
			}
		}
	}
}

// isLastResort reports whether a text stands in only when there is nothing better to say.
func isLastResort(text *ir.Value) bool {
	if len(text.Block.Preds) != 1 {
		return false
	}
	x, y, equal := text.Block.Preds[0].Edge(text.Block).Comparison()
	switch {
	case !equal:
		return false
	case y.Op == ir.OpNil:
		return x.Type.IsError
	}
	// The variable that was found empty is the one that the text fills.
	return y.IsConst("") && slices.ContainsFunc(x.Uses, func(use *ir.Value) bool {
		return use.Op == ir.OpPhi && slices.Contains(use.Args, text) || use.Op == ir.OpBinary && use.Type.Kind == ir.String
	})
}

// saysOnly reports whether text is all that a result tells.
func (a *Analysis) saysOnly(r *toolcode.Result, text *ir.Value) bool {
	others := slices.ContainsFunc(r.Texts, func(other *ir.Value) bool {
		return other != text && !other.IsNil() && (!other.Is(ir.Packed) || len(other.Elements()) > 0) &&
			(r.At.Op != ir.OpNew || other.Block == text.Block)
	})
	for store := range r.At.Stores {
		others = others || r.Own && words.IsCategoryMember(store.Key())
	}
	return !others
}

// A Phrase is the fixed wording of a text, in one function.
type Phrase struct {
	Text string
	// Varies is set when the text has other parts too.
	Varies bool
	// Appended is set when the wording follows other output, on a line of its own.
	Appended bool
}

// PhraseOf returns the wording of the given texts together.
func (a *Analysis) PhraseOf(texts ...*ir.Value) Phrase {
	const enough = 48 // the words that matter are nearest
	var p Phrase
	stop := func(v *ir.Value) bool {
		return toolcode.DoesWork(v) || v.Op == ir.OpField || v.Op == ir.OpIndex || v.Op == ir.OpPhi || v.Type.IsError
	}
	for _, text := range texts {
		steps := 0
		for v := range a.Inputs(text, stop) {
			if steps++; steps > enough {
				break
			}
			switch {
			case v.Op == ir.OpConst && v.Type.Kind == ir.String && v.Text != "text":
				p.Text += strings.ReplaceAll(v.Text, "\n", " ") + "\n"
				p.Appended = p.Appended || strings.HasPrefix(v.Text, "%s\n") || v.Text[:min(1, len(v.Text))] == "\n"
			case stop(v) || v.Op == ir.OpParam:
				p.Varies = true
			}
		}
	}
	return p
}

// TellsOfFailure reports whether texts that are made on a failure path present the failure,
// rather than a fallback or a success in spite of it.
func (a *Analysis) TellsOfFailure(path *Path, texts ...*ir.Value) bool {
	phrase := a.PhraseOf(texts...)
	saysSo := words.SaysFailed(phrase.Text)
	switch {
	case words.SaysSucceeded(phrase.Text), phrase.Appended && !words.OpensWithFailure(phrase.Text):
		return false
	case path.Sort == OnUnknownTool:
		return words.SaysUnknownTool(phrase.Text)
	case path.Sort == OnBadArguments:
		return words.RejectsArguments(phrase.Text)
	case path.Recognised:
		return words.OpensWithFailure(phrase.Text)
	case path.Sort != OnError:
		return true
	}
	switch origin := a.CauseOf(path.Err).Worst(); origin.Class {
	case None:
		return false
	case ExitStatus, Control:
		return words.OpensWithFailure(phrase.Text) && !words.Exit.In(phrase.Text)
	case Encoding, ArgumentDecoding:
		return saysSo || a.anyDependsOn(texts, path.Err)
	}
	// Fixed words say nothing of the work, so on a branch for the error alone they stand for the error.
	branch := path.Test.Taken()
	fixed := !phrase.Varies && phrase.Text != "" && len(branch.Preds) == 1 && path.Test.From.Stmt.Contains(firstSpan(branch))
	return saysSo || fixed || a.anyDependsOn(texts, path.Err)
}

func (a *Analysis) anyDependsOn(values []*ir.Value, source *ir.Value) bool {
	return slices.ContainsFunc(values, func(v *ir.Value) bool { return a.DependsOn(v, source) })
}

// isFailureText reports whether n is a text made for a failure that does not travel with an error or flag of its own.
func (a *Analysis) isFailureText(n *flow.Node) bool {
	v := n.Value
	makes := v.Op == ir.OpConst || v.Op == ir.OpCall && a.Target(v) == nil || v.Op == ir.OpNew && v.Is(ir.Literal) && !v.Is(ir.Packed) ||
		v.Op == ir.OpBinary && v.Args[0].Op == ir.OpConst
	if !makes || !n.IsWhole() || v.Type.IsError || v.Type.IsScalar() || v.IsConst("") || a.withinError(n) {
		return false
	}
	path := a.PathTo(v.Block)
	if path == nil || slices.ContainsFunc(v.Uses, a.returnsWithVerdict) {
		return false
	}
	phrase := a.PhraseOf(v)
	return (words.SaysFailed(phrase.Text) || path.Err != nil && a.DependsOn(v, path.Err)) && a.TellsOfFailure(path, v)
}

// withinError reports whether the trace came to n through an error, whose printing is the text to judge.
func (a *Analysis) withinError(n *flow.Node) bool {
	return slices.ContainsFunc(n.Way(), func(at *flow.Node) bool { return at.Value.Type.IsError })
}

// returnsWithVerdict reports whether use is a return that also tells its caller of the failure.
func (a *Analysis) returnsWithVerdict(use *ir.Value) bool {
	return use.Op == ir.OpReturn && a.ReturnsError(use)
}

// FailureIn returns the way by which the text of a failure can become the whole of a result's text, from where it is made; or nil.
func (a *Analysis) FailureIn(r *toolcode.Result) []*ir.Value {
	for _, text := range r.Texts {
		if root := a.wording.From(text); a.failing.Best(root) != nil {
			return flow.ValuesOf(a.failing.WayTo(root))
		}
	}
	return nil
}

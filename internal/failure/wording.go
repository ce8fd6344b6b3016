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
	case readsAnyEntry(v):
		return flow.Stop
	case !n.IsWhole() || n.IsEffect():
		return flow.GoOn
	case v.Op == ir.OpAppend && (v.Block.Loop != nil || !v.Args[0].IsNil() && v.Args[0].Op != ir.OpField),
		v.Op == ir.OpStore && (fillsOneOfSeveral(v) || a.fillsOtherMessage(v)):
		return flow.Stop
	case v.Op == ir.OpCall && a.visitSentCall(v) == flow.Stop:
		return flow.Stop
	}
	if inner := a.soleContent(v); inner != nil {
		a.wording.Follow(n, inner)
	}
	return flow.GoOn
}

// readsAnyEntry reports whether v is taken from a store of untyped values by a key that varies,
// so that there is no telling which of them it is.
func readsAnyEntry(v *ir.Value) bool {
	return v != nil && v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map && v.Type.Kind == ir.Any && v.Key() == ""
}

func fillsOneOfSeveral(store *ir.Value) bool {
	list := store.Args[0]
	return list.Type.Kind == ir.Slice && (store.Subscript() != nil || len(list.Elements()) > 1)
}

// soleContent returns the one part of a block, error or phrase that says anything, or nil.
func (a *Analysis) soleContent(v *ir.Value) *ir.Value {
	var parts []*ir.Value
	switch {
	case v.Op == ir.OpNew && (v.Type.Kind == ir.Struct || v.Type.Kind == ir.Map):
		for store := range v.Stores {
			if store.Key() == "" {
				return nil // a table of items
			}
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

// A Phrase is the fixed wording of a text, in one function.
type Phrase struct {
	Text string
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
			if v.Op == ir.OpConst && v.Type.Kind == ir.String && v.Text != "text" {
				p.Text += strings.ReplaceAll(v.Text, "\n", " ") + "\n"
				p.Appended = p.Appended || strings.HasPrefix(v.Text, "%s\n") || v.Text[:min(1, len(v.Text))] == "\n"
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
	case a.isExamination(path.Test.From.Func) && !words.BeginsWithFailure(phrase.Text):
		return false
	case path.Sort == OnUnknownTool:
		return words.SaysUnknownTool(phrase.Text)
	case path.Sort == OnBadArguments:
		return words.RejectsArguments(phrase.Text) && (words.BeginsWithFailure(phrase.Text) || !a.showsWork(texts))
	case path.Recognised:
		return words.OpensWithFailure(phrase.Text)
	case path.Sort == OnBadStatus:
		return saysSo || a.showsStatus(texts)
	case path.Sort != OnError:
		return true
	}
	switch a.CauseOf(path.Err).Worst().Class {
	case None:
		return false
	case ExitStatus, Control:
		return words.OpensWithFailure(phrase.Text) && !words.Exit.In(phrase.Text) && !words.Trials.In(phrase.Text)
	}
	return saysSo || a.anyDependsOn(texts, path.Err)
}

// isExamination reports whether a function is a validator or a health check, to which an error is the answer.
func (a *Analysis) isExamination(fn *ir.Func) bool {
	is, known := a.examines[fn]
	if !known {
		is = words.Examinations.In(fn.Outermost().Name)
		for v := range fn.Values {
			is = is || (v.Op == ir.OpConst && v.Type.Kind == ir.String || v.Op == ir.OpStore) && words.IsVerdict(v.Text)
		}
		a.examines[fn] = is
	}
	return is
}

// showsWork reports whether texts hold the output of an operation that can fail, which a refused call would not have.
func (a *Analysis) showsWork(texts []*ir.Value) bool {
	return slices.ContainsFunc(texts, func(text *ir.Value) bool {
		for v := range a.Inputs(text, func(v *ir.Value) bool { return v.Type.IsError }) {
			if v.Op == ir.OpExtract && !v.Type.IsError && v.Args[0].IsCall() && v.Args[0].ErrorOf() != nil && a.doesIO(v.Args[0]) && !a.IsArguments(v) {
				return true
			}
		}
		return false
	})
}

func (a *Analysis) showsStatus(texts []*ir.Value) bool {
	return slices.ContainsFunc(texts, func(text *ir.Value) bool {
		for v := range a.Inputs(text, toolcode.DoesWork) {
			// In the project's own records, a status is as likely data.
			if v.Op == ir.OpField && strings.HasPrefix(v.Text, "Status") && v.Args[0].Type.Name != "" && !a.Owns(v.Args[0].Type.Pkg) {
				return true
			}
		}
		return false
	})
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
	if path == nil || a.isEncodingFailure(path) || slices.ContainsFunc(v.Uses, a.returnsWithVerdict) {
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

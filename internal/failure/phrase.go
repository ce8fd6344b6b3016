package failure

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A phrase is the fixed wording of a text, in one function.
type phrase struct {
	text string
	// appended is set when the wording follows other output, on a line of its own.
	appended bool
}

// phraseOf returns the wording of the given texts together.
func (a *Analysis) phraseOf(texts ...*ir.Value) phrase {
	const enough = 48 // the words that matter are nearest
	var p phrase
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
				p.text += strings.ReplaceAll(v.Text, "\n", " ") + "\n"
				p.appended = p.appended || strings.HasPrefix(v.Text, "%s\n") || strings.HasPrefix(v.Text, "\n")
			}
		}
	}
	return p
}

// tellsOfFailure reports whether texts that are made on a failure path present the failure,
// rather than a fallback or a success in spite of it.
func (a *Analysis) tellsOfFailure(path *Path, texts ...*ir.Value) bool {
	p := a.phraseOf(texts...)
	saysSo := words.SaysFailed(p.text)
	switch {
	case words.SaysSucceeded(p.text), p.appended && !words.OpensWithFailure(p.text):
		return false
	case a.isExamination(path.Test.From.Func) && !words.BeginsWithFailure(p.text):
		return false
	case path.Sort == OnUnknownTool:
		return words.SaysUnknownTool(p.text)
	case path.Sort == OnBadArguments:
		return words.RejectsArguments(p.text) && (words.BeginsWithFailure(p.text) || !a.showsWork(texts))
	case path.Recognised:
		return words.OpensWithFailure(p.text)
	case path.Sort == OnBadStatus:
		return saysSo || a.showsStatus(texts)
	case path.Sort != OnError:
		return true
	}
	switch a.CauseOf(path.Err).Worst().Class {
	case None:
		return false
	case ExitStatus, Control:
		return words.OpensWithFailure(p.text) && !words.Exit.In(p.text) && !words.Trials.In(p.text)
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

package unmatched

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/turns"
)

// An Intruder is content that comes between a turn's calls and one of their results.
type Intruder struct {
	*turns.Addition
	Result turns.Held
	// Results adds the result that it comes before.
	Results *turns.Addition
}

// Intruders returns the intruders that a function adds to a history or to a message.
func Intruders(t *turns.Turns, fn *ir.Func) (intruders []Intruder) {
	var withProse []*turns.Addition // one for each list
	for _, a := range t.Additions(fn) {
		if a.IsProse() && !slices.ContainsFunc(withProse, a.SameList) {
			withProse = append(withProse, a)
		}
	}
	for _, a := range t.Additions(fn) {
		result, item := a.Result()
		if item == nil || a.Asks || a.Has((*turns.Item).MayHoldCalls) && item.Message || !result.Protocol.WantsResultsFirst() ||
			!needsCall(result) || t.Translated(result.Result) || !slices.ContainsFunc(withProse, a.SameList) {
			continue
		}
		var batch *ir.Loop
		if round, ok := t.RoundOf(a, result); ok && t.OverBatch(round, result) && (t.OverCalls(round) || isRecord(round.Element.Type)) {
			batch = round.Loop
		}
		again := func(loop *ir.Loop) bool { return loop == batch }
		var prose []*turns.Addition
		past := t.Before(a, func(earlier *turns.Addition) bool {
			if earlier.IsProse() && !earlier.Asks && earlier.IsMessage() == item.Message {
				prose = append(prose, earlier)
			}
			return !earlier.Asks && (earlier.IsProse() || addsOnlyResults(earlier))
		}, again)
		for _, p := range prose {
			i := Intruder{p, result, a}
			if !a.InOneHelper(p) && i.isFeasible(batch) && (item.Message && i.followsTurn(t, past, batch) || !item.Message && i.sharesMessage(t)) {
				intruders = append(intruders, i)
			}
		}
	}
	for v := range fn.Values {
		if site, ok := t.SoleCallee(v); ok {
			intruders = append(intruders, inHelper(t, site)...)
		}
	}
	return intruders
}

// inHelper returns the blocks that a helper always puts before those it is given, when these are results.
func inHelper(t *turns.Turns, site flow.Site) (intruders []Intruder) {
	for _, param := range site.Callee.Params {
		if param.Type.Kind != ir.Slice || sdk.IsMessage(param.Type.Elem) {
			continue
		}
		for _, use := range param.Uses {
			if use.Op != ir.OpAppend || use.Args[1] != param || len(t.Of(use)) == 0 {
				continue
			}
			held, a := t.ResultsIn(site.Arg(param)), t.Of(use)[0]
			if len(held) == 0 || held[0].Row.Message || !held[0].Protocol.WantsResultsFirst() || t.Translated(held[0].Result) {
				continue
			}
			for _, earlier := range t.Before(a, nil, nil).Latest {
				if earlier.IsProse() && earlier.At.Block.Dominates(use.Block) {
					intruders = append(intruders, Intruder{earlier, held[0], a})
				}
			}
		}
	}
	return intruders
}

// isFeasible reports whether the content and a later result can both be added.
func (i Intruder) isFeasible(batch *ir.Loop) bool {
	if turns.Follows(i.Addition, i.Results) {
		return true
	}
	// Content in the place of a result leaves its call unanswered, which is another fault.
	return batch != nil && batch.Contains(i.At.Block) && (turns.Follows(i.Results, i.Addition) || !i.IsMessage() && i.isForOtherBlock())
}

// isForOtherBlock reports whether the content stands for a block of the reply that is no call.
func (i Intruder) isForOtherBlock() bool {
	return i.Takes(func(v *ir.Value) bool { return v.Op == ir.OpField && sdk.NamesProse(v.Text) })
}

// followsTurn reports whether a message comes after the turn whose calls the results answer.
func (i Intruder) followsTurn(t *turns.Turns, past turns.Past, batch *ir.Loop) bool {
	if !t.AnswersCall(i.Result) {
		return false
	}
	reply := t.Answered(i.Result)
	if batch != nil && batch.Contains(i.At.Block) {
		// With no turn before them the results are orphans, and with a turn for each they are in order.
		return !slices.ContainsFunc(past.Latest, func(a *turns.Addition) bool { return batch.Contains(a.At.Block) }) &&
			(!isAssistantText(i.Addition) || len(past.Latest) > 0 && !past.Latest[0].Asks)
	}
	return slices.ContainsFunc(past.Latest, func(turn *turns.Addition) bool {
		return turn.AddsTurn(reply) && (turn.Reply().Meets(reply) || turn.Has(func(i *turns.Item) bool { return i.Role == sdk.Assistant })) &&
			turns.Follows(turn, i.Addition)
	})
}

// sharesMessage reports whether a block and a later result are certain to meet in one message.
// A converter that has a branch for each seldom meets both.
func (i Intruder) sharesMessage(t *turns.Turns) bool {
	always := i.At.Block.Dominates(i.Results.At.Block) && i.At.Block.Loop == i.Results.At.Block.Loop
	return (always || t.AnswersCall(i.Result)) && !isSorted(i.Results)
}

// isSorted reports whether the function reorders the list afterwards.
func isSorted(a *turns.Addition) bool {
	for v := range a.At.Func().Values {
		if v.Op == ir.OpCall && (v.Callee.Pkg == "sort" || strings.Contains(v.Callee.Name, "Sort")) && slices.ContainsFunc(v.Args, a.Extends) {
			return true
		}
	}
	return false
}

// isRecord reports whether a loop's element stands for one call, and not for any content that a converter is given.
func isRecord(t *ir.Type) bool { return (t.Kind == ir.Struct || t.Kind == ir.Map) && !sdk.IsMessage(t) }

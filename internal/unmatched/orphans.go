package unmatched

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// A Lack is why no call comes before a result.
type Lack uint8

// The lacks.
const (
	NoTurn    Lack = iota // the model's turn is not added
	LateTurn              // it is added after the result
	TextOnly              // it is added without its calls
	SomeCalls             // it is added with only some of them
	SomeTimes             // it is added only when it has text
)

// An Orphan is a message of results that follows none of their calls.
type Orphan struct {
	*turns.Addition
	Result turns.Held
	Lack   Lack
	// Other adds the turn, or asks for it if nothing adds it.
	Other *turns.Addition
}

// Orphans returns the orphans that a function adds to a history.
func Orphans(t *turns.Turns, fn *ir.Func) (orphans []Orphan) {
	for _, a := range t.Additions(fn) {
		result, item := a.Result()
		if item == nil || !item.Message || a.Asks || a.Has((*turns.Item).MayHoldCalls) || !needsCall(result) {
			continue
		}
		o := Orphan{Addition: a, Result: result}
		if (o.explain(t) || o.explainConverter(t)) && !a.InOneHelper(o.Other) {
			orphans = append(orphans, o)
		}
	}
	if len(orphans) > 0 && t.KeptElsewhere(fn) {
		return nil
	}
	return orphans
}

// needsCall reports whether a result is one that its API matches with a call, and not a tool's output as plain text.
func needsCall(r turns.Held) bool {
	return r.Protocol != sdk.Ollama && r.Protocol != sdk.GeminiInteractions && (len(r.IDs) > 0 || r.Protocol.Split != "")
}

// addsOnlyResults reports whether an addition may put results in a list, and no calls.
func addsOnlyResults(a *turns.Addition) bool {
	return a.HasResults() && !a.Asks && !a.Has((*turns.Item).MayHoldCalls)
}

func isAssistantText(a *turns.Addition) bool {
	return a.IsProse() && a.Has(func(i *turns.Item) bool { return i.Role == sdk.Assistant })
}

// explain looks at what comes before the results in their function.
func (o *Orphan) explain(t *turns.Turns) bool {
	reply := t.Answered(o.Result)
	if len(reply) == 0 || !t.AnswersCall(o.Result) {
		return false
	}
	var text *turns.Addition
	past := t.Before(o.Addition, func(earlier *turns.Addition) bool {
		if text == nil && isAssistantText(earlier) && turns.Follows(earlier, o.Addition) {
			text = earlier
		}
		isOwn := earlier.Asks && slices.Contains(reply, earlier.At)
		return addsOnlyResults(earlier) || earlier.IsProse() && !earlier.Asks || earlier.Asks && !isOwn
	}, nil)
	var request, turn *turns.Addition
	for _, latest := range past.Latest {
		if latest.Asks {
			request = latest
		} else {
			turn = latest
		}
	}
	late := o.lateTurn(t, reply)
	switch {
	case late != nil && !slices.ContainsFunc(past.Latest, func(a *turns.Addition) bool { return a.AddsTurn(reply) && a.At.Block.Dominates(o.At.Block) }):
		o.Lack, o.Other = LateTurn, late
		return true
	case turn != nil && len(past.Latest) == 1 && o.omitsCalls(t, turn):
		o.Lack, o.Other = SomeCalls, turn
		return true
	case turn != nil:
		o.Lack, o.Other = SomeTimes, turn
		return (request != nil || past.Start) && len(past.Latest) <= 2 && needsText(turn, o.Addition) && turn.AddsTurn(reply)
	case o.addsTurnElsewhere(t, reply):
		return false
	case text != nil:
		o.Lack, o.Other = TextOnly, text
		return true
	case request != nil:
		o.Lack, o.Other = NoTurn, request
		return !request.Session() && t.Sends(request, o.Addition) && (request.Inner != nil || t.RequestAt(request.At) != nil || !mayRecord(request)) && !o.isEmptied()
	}
	return o.isWholeHistory(t)
}

// mayRecord reports whether a request that is out of sight may add the reply to the history, which it is not simply handed.
func mayRecord(request *turns.Addition) bool {
	return !slices.ContainsFunc(request.At.Args, func(arg *ir.Value) bool { return arg.Type.Kind == ir.Slice && sdk.IsMessage(arg.Type.Elem) })
}

// isEmptied reports whether the list is cut back, as one is that holds only what is new.
func (o *Orphan) isEmptied() bool {
	for v := range o.At.Func().Values {
		if v.Op == ir.OpSlice && v.Args[2].IsConst("0") && o.Extends(v) {
			return true
		}
	}
	return false
}

// lateTurn returns the addition of the reply's turn that follows the results, or nil.
func (o *Orphan) lateTurn(t *turns.Turns, reply turns.Reply) *turns.Addition {
	for _, later := range t.Replays(o.At.Func(), reply) {
		if later.SameList(o.Addition) && turns.Follows(o.Addition, later) && !later.HasResults() {
			return later
		}
	}
	return nil
}

// addsTurnElsewhere reports whether the turn goes to a list that may be the same history under another name.
func (o *Orphan) addsTurnElsewhere(t *turns.Turns, reply turns.Reply) bool {
	return slices.ContainsFunc(t.Additions(o.At.Func()), func(a *turns.Addition) bool {
		if a.SameList(o.Addition) || a.Asks || a.HasResults() || !a.Has(isTurn) {
			return false
		}
		return slices.Contains(reply, a.At) && a.Owner() != nil || a.Replays(reply)
	})
}

func isTurn(i *turns.Item) bool {
	return i.MayHoldCalls() && (i.Message || slices.ContainsFunc(i.Unread, func(v *ir.Value) bool { return sdk.IsMessage(v.Type.Element()) }))
}

// needsText reports whether a turn is added only if its text is not empty, while the results are added anyway.
func needsText(turn, results *turns.Addition) bool {
	for g := range turn.At.Block.NearGuards {
		if g.Taken().Dominates(results.At.Block) {
			return false
		}
		if x, y, equal := g.Comparison(); y != nil && y.IsConst("") && !equal && x.Op == ir.OpField && x.Text == "Content" {
			return turns.Leads(g.Other(), results.At.Block)
		}
	}
	return false
}

// omitsCalls reports whether a turn is rebuilt with some of the calls, while each of them gets a result.
func (o *Orphan) omitsCalls(t *turns.Turns, turn *turns.Addition) bool {
	round, ok := t.RoundOf(o.Addition, o.Result)
	if !ok || !t.OverCalls(round) || !isUnconditional(o.At.Block, round.Loop) || round.Contains(turn.At.Block) {
		return false
	}
	calls := round.Element.Args[0]
	return turn.Takes(func(v *ir.Value) bool {
		if v.Op == ir.OpSlice {
			return v.Args[2].Op == ir.OpConst && v.Args[2].Text != "0" && turns.SameExpr(v.Args[0], calls)
		}
		if loop := v.Block.Loop; v.Op != ir.OpAppend || loop == nil || loop.Over == nil || !turns.SameExpr(loop.Over, calls) || t.SameList(v, calls) {
			return false
		}
		return sdk.NamesCall(v.Type.Element().Name) && slices.ContainsFunc(v.Block.Entries(), func(g ir.Guard) bool {
			x, _, _ := g.Comparison()
			return x != nil && (x.Type.IsError || t.PartRead(x) == toolcode.CallName) && !slices.ContainsFunc(t.Within(v.Block.Loop), func(a *turns.Addition) bool {
				return a.At != v && a.Extends(v)
			}) && v.Block.Loop.ContinuesFrom(g.Other())
		})
	})
}

// isUnconditional reports whether every round of a loop passes a block.
func isUnconditional(b *ir.Block, loop *ir.Loop) bool {
	return !slices.ContainsFunc(loop.Head.Preds, func(pred *ir.Block) bool { return loop.Contains(pred) && !b.Dominates(pred) })
}

// isWholeHistory reports whether the results go to a list that starts in their function, and is sent as it is.
func (o *Orphan) isWholeHistory(t *turns.Turns) bool {
	first := t.FirstState(o.At)
	if o.Inner != nil || first == nil || first.Op != ir.OpNew || first.Type.Kind != ir.Slice || first.Func() != o.At.Func() {
		return false
	}
	all := t.Additions(o.At.Func())
	if slices.ContainsFunc(all, func(a *turns.Addition) bool { return a.SameList(o.Addition) && !a.IsProse() && !addsOnlyResults(a) }) ||
		slices.ContainsFunc(first.Uses, func(use *ir.Value) bool { return use.Calls("copy") || use.Op == ir.OpAppend && use.Args[1] == first }) {
		return false
	}
	i := slices.IndexFunc(all, func(a *turns.Addition) bool {
		return a.Asks && !a.Session() && t.RequestAt(a.At) != nil && turns.Follows(o.Addition, a) && t.Sends(a, o.Addition)
	})
	if i >= 0 {
		o.Lack, o.Other = NoTurn, all[i]
	}
	return i >= 0
}

// explainConverter reports whether a loop translates stored results, and the model's turns without their calls.
func (o *Orphan) explainConverter(t *turns.Turns) bool {
	round, ok := t.RoundOf(o.Addition, o.Result)
	if !ok || !sdk.IsMessage(round.Element.Type) || o.Inner != nil {
		return false
	}
	o.Lack, o.Other = TextOnly, nil
	for _, other := range t.Additions(o.At.Func()) {
		switch {
		case other.Asks:
		case other.Has(func(i *turns.Item) bool { return i.Calls }), other.SameList(o.Addition) && !other.IsProse() && !addsOnlyResults(other):
			return false
		case other.SameList(o.Addition) && round.Contains(other.At.Block) && isAssistantText(other):
			o.Other = other
		}
	}
	return o.Other != nil
}

package turns

import (
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Round is a loop, with the element that one of its iterations works on.
type Round struct {
	*ir.Loop
	Element *ir.Value
}

// RoundOf returns the loop around an addition whose element decides which call a result answers.
func (t *Turns) RoundOf(a *Addition, held Held) (Round, bool) {
	keys, f := KeysOf(held.Result), held.frame
	if held.pick != nil {
		keys = []*ir.Value{held.pick}
	}
	for i, member := range slices.Concat(keys, held.Texts) {
		for v := range t.sources(member, f) {
			// Text can come from anywhere, so it tells only of a loop over calls or their outcomes.
			if !IsElement(v) || i >= len(keys) && !t.IsCall(v) && !isOutcome(v.Type) {
				continue
			}
			if loop := LoopOf(v); loop != nil && loop.Contains(a.At.Block) {
				return Round{loop, v}, true
			}
		}
	}
	return Round{}, false
}

// isOutcome reports whether t records what became of one call.
func isOutcome(t *ir.Type) bool {
	return slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return sdk.NamesCallID(f.Name) })
}

// Repeats reports whether the loop can go on to its next element after an addition.
func (r Round) Repeats(a *Addition) bool { return r.ContinuesFrom(a.At.Block) }

// List returns where the list that the loop goes through is written.
func (r Round) List() ir.Place { return r.Element.Args[0].Place() }

// OverCalls reports whether the loop's elements are calls, or blocks among which calls are.
func (t *Turns) OverCalls(r Round) bool { return t.IsCall(r.Element) }

// OverMessages reports whether the loop reads a stored conversation.
func (t *Turns) OverMessages(r Round, a *Addition) bool {
	if t.IsCall(r.Element) {
		return false
	}
	return sdk.IsMessage(r.Element.Type) || slices.ContainsFunc(t.Within(r.Loop), func(other *Addition) bool {
		return other.list == a.list && slices.ContainsFunc(other.Items(), func(i *Item) bool { return i.Message && len(i.Results) == 0 })
	})
}

// OverBatch reports whether the loop's elements belong to one turn: they are its calls, or their outcomes.
func (t *Turns) OverBatch(r Round, held Held) bool {
	if t.IsCall(r.Element) || held.pick != nil || t.ResultRow(r.Element.Type) != nil {
		return true
	}
	return !sdk.IsMessage(r.Element.Type) && slices.ContainsFunc(KeysOf(held.Result), t.ComesFromCall)
}

// IsWholeTurn reports whether an addition in a loop over a reply's calls adds that reply, and not the one call.
func (t *Turns) IsWholeTurn(a *Addition, r Round) bool {
	return t.OverCalls(r) && a.Reply().Meets(t.ReplyOf(r.Element.Args[0])) && !a.Takes(func(v *ir.Value) bool { return IsElement(v) && LoopOf(v) == r.Loop })
}

// IsLast reports whether a block runs only in the loop's last round, as under i == len(calls)-1.
func (r Round) IsLast(b *ir.Block) bool {
	for g := range b.NearGuards {
		cond, holds := g.Plain()
		if cond.Op != ir.OpBinary || !r.Contains(g.From) {
			continue
		}
		index, end, reached, unreached := cond.Args[0], cond.Args[1], ">=", "<"
		if r.isLastIndex(end, index) {
			index, end, reached, unreached = end, index, "<=", ">"
		}
		if r.isLastIndex(index, end) && (holds && (cond.Text == "==" || cond.Text == reached) || !holds && (cond.Text == "!=" || cond.Text == unreached)) {
			return true
		}
	}
	return false
}

// isLastIndex reports whether two sums, of the loop's index and of its list's length, are equal in the last round.
func (r Round) isLastIndex(index, end *ir.Value) bool {
	index, ahead := offset(index)
	end, beyond := offset(end)
	counts := index.Block == r.Head && index.Op == ir.OpPhi && r.Element.Op == ir.OpIndex && r.Element.Args[1].Bare() == index ||
		index.Op == ir.OpNext && index.Index == 0 && index.Block.Loop == r.Loop
	return counts && ahead == beyond+1 && end.Calls("len") && SameExpr(end.Args[0], r.Element.Args[0])
}

// offset splits a sum such as n-1 into n and what is added to it.
func offset(v *ir.Value) (base *ir.Value, added int) {
	if v = v.Bare(); v.Op == ir.OpBinary && v.Args[1].Op == ir.OpConst {
		// Only + and - read as a sign.
		if n, err := strconv.Atoi(v.Text + v.Args[1].Text); err == nil {
			return v.Args[0].Bare(), n
		}
	}
	return v, 0
}

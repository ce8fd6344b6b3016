package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// IsElement reports whether v takes one element from a list or channel.
func IsElement(v *ir.Value) bool {
	switch v.Op {
	case ir.OpNext:
		return v.Index == 1 || v.Args[0].Type.Kind == ir.Map
	case ir.OpIndex:
		return v.Args[0].Type.Kind == ir.Slice
	}
	return v.Op == ir.OpReceive
}

// Holder returns the object of which v is a field or a variant.
func Holder(v *ir.Value) *ir.Value {
	for v = v.Bare(); v.Op == ir.OpField || v.Op == ir.OpAssert; {
		v = v.Args[0].Bare()
	}
	return v
}

// LoopOf returns the loop in each round of which an element is another one, or nil.
func LoopOf(element *ir.Value) *ir.Loop {
	switch element.Op {
	case ir.OpNext:
		return element.Block.Loop
	case ir.OpReceive:
		if loop := element.Block.Loop; loop != nil && loop.Head.Cond != nil {
			return loop
		}
	case ir.OpIndex:
		counter := element.Args[1].Bare()
		if counter.Op == ir.OpNext || counter.Op == ir.OpPhi && IsLoopHead(counter.Block) {
			if loop := counter.Block.Loop; loop.Span.Contains(element.Span) {
				return loop
			}
		}
	}
	return nil
}

// IsCall reports whether v is a tool call, a block that may be one, or a record around one.
func (t *Turns) IsCall(v *ir.Value) bool {
	if t.CallOf(v.Type) != nil {
		return true
	}
	return v.Type.Kind == ir.Struct && !sdk.IsMessage(v.Type) && t.Owns(v.Type.Pkg) &&
		slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use.Op == ir.OpField && t.CallOf(use.Type) != nil })
}

// SameExpr reports whether two values read the same part of the same object.
func SameExpr(a, b *ir.Value) bool {
	a, b = toolcode.Unwrapped(a), toolcode.Unwrapped(b)
	if a == b {
		return true
	}
	if a.Op != b.Op || a.Text != b.Text {
		return false
	}
	switch a.Op {
	case ir.OpCall:
		return a.Callee.Key == b.Callee.Key && len(a.Args) == 1 && !toolcode.DoesWork(a) && SameExpr(a.Args[0], b.Args[0])
	case ir.OpAssert:
		return a.Type.ID == b.Type.ID && SameExpr(a.Args[0], b.Args[0])
	case ir.OpNil, ir.OpConst, ir.OpGlobal, ir.OpField, ir.OpIndex, ir.OpBinary, ir.OpOK:
		return slices.EqualFunc(a.Args, b.Args, SameExpr)
	}
	return false
}

// sources yields what v is computed from, as far back as elements of lists and the model's replies.
func (t *Turns) sources(v *ir.Value, f *frame) func(yield func(*ir.Value) bool) {
	return func(yield func(*ir.Value) bool) {
		count := 0
		for input := range t.Inputs(v, func(v *ir.Value) bool { return IsElement(v) || t.AsksNext(v) }) {
			if count++; count > maxRead || !yield(input) {
				return
			}
			if arg, up := f.resolve(input); input.Op == ir.OpParam && arg != input {
				for outer := range t.sources(arg, up) {
					if !yield(outer) {
						return
					}
				}
			}
		}
	}
}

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

// Leads reports whether control can pass from one block to another without going round a loop.
func Leads(from, to *ir.Block) bool {
	return from == to || from.Index < to.Index && from.Reaches(to, func(b *ir.Block) bool {
		return from.Index < b.Index && b.Index < to.Index || IsLoopHead(b) && b.Loop.Contains(from) && !b.Loop.Contains(to)
	})
}

// Follows reports whether b can run after a in the same round of the loops around both.
func Follows(a, b *Addition) bool {
	return a.order < b.order && Leads(a.At.Block, b.At.Block) && !Exclusive(a.At.Block, b.At.Block)
}

// Exclusive reports whether the guards of two blocks contradict each other.
func Exclusive(a, b *ir.Block) bool {
	for g := range a.NearGuards {
		if Excludes(g, b) {
			return true
		}
	}
	return false
}

// Excludes reports whether a guard contradicts one of a block's.
func Excludes(g ir.Guard, b *ir.Block) bool {
	for h := range b.NearGuards {
		if Contradict(g, h) {
			return true
		}
	}
	return false
}

// Contradict reports whether two guards cannot both hold.
func Contradict(g, h ir.Guard) bool {
	x, y, equal := g.Comparison()
	u, v, same := h.Comparison()
	switch {
	case IsLoopHead(g.From) || IsLoopHead(h.From):
		return false // a loop's test goes both ways in turn
	case x == nil || u == nil:
		a, aHolds := g.Plain()
		b, bHolds := h.Plain()
		return aHolds != bHolds && SameExpr(a, b)
	case !SameExpr(x, u):
		return false
	case y.Op == ir.OpNil && v.Op == ir.OpNil, SameExpr(y, v):
		return equal != same
	}
	return equal && same && y.Op == ir.OpConst && v.Op == ir.OpConst
}

// Repeats reports whether the loop can go on to its next element after an addition.
func (r Round) Repeats(a *Addition) bool { return r.ContinuesFrom(a.At.Block) }

// List returns where the list that the loop goes through is written.
func (r Round) List() ir.Place { return r.Element.Args[0].Place() }

// OverBatch reports whether the loop's elements belong to one turn: they are its calls, or their outcomes.
func (t *Turns) OverBatch(r Round, held Held) bool {
	if t.IsCall(r.Element) || held.pick != nil || t.ResultRow(r.Element.Type) != nil {
		return true
	}
	return !sdk.IsMessage(r.Element.Type) && slices.ContainsFunc(KeysOf(held.Result), t.ComesFromCall)
}

// ComesFromCall reports whether v may be a member of a call, wherever it has been kept since.
func (t *Turns) ComesFromCall(v *ir.Value) bool {
	for n := range t.Identity.From(v).All {
		if t.PartRead(n.Value) != toolcode.NoPart {
			return true
		}
	}
	return false
}

package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// turns is a way to ask the model again: a loop, or else a function's call of itself.
// The zero value stands for all of a function.
type turns struct {
	*ir.Loop
	again *ir.Value
}

// turnsAround returns what may repeat a call, innermost first.
func (cs *Choices) turnsAround(call *ir.Value) []turns {
	var around []turns
	for loop := call.Block.Loop; loop != nil; loop = loop.Parent {
		around = append(around, turns{Loop: loop})
	}
	for _, again := range cs.code.DirectCallers(call.Func()) {
		if again != call && call.Precedes(again) && again.Block.Loop == nil {
			around = append(around, turns{again: again})
		}
	}
	return around
}

func (t turns) fn() *ir.Func {
	if t.Loop != nil {
		return t.Head.Func
	}
	return t.again.Func()
}

func (t turns) place() ir.Place {
	if t.Loop != nil {
		return t.Place()
	}
	return t.again.Place()
}

// contains reports whether b is part of a turn.
func (t turns) contains(b *ir.Block) bool { return t.Loop == nil || t.Contains(b) }

// goesOn reports whether b runs only after the next turn has begun.
func (t turns) goesOn(b *ir.Block) bool { return t.again != nil && t.again.Block.Dominates(b) }

// isPerItem reports whether b runs, within one turn, for each entry of a list such as the calls.
func (t turns) isPerItem(b *ir.Block) bool {
	for inner := b.Loop; inner != nil && inner != t.Loop; inner = inner.Parent {
		if inner.Over != nil && (inner.Over.Type.Kind == ir.Slice || inner.Over.Type.Kind == ir.Map) {
			return true
		}
	}
	return false
}

// counts reports whether v is a number that each turn changes.
func (t turns) counts(v *ir.Value) bool {
	if v.Type.Kind != ir.Number {
		return false
	}
	if t.Loop == nil {
		return v.Op == ir.OpParam && t.again.Args[v.Index].Op == ir.OpBinary
	}
	// One that only some turns change counts something else.
	return v.Op == ir.OpPhi && v.Block == t.Head && !slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return arg == v || arg.Op == ir.OpPhi })
}

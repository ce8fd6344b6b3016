package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// IsLoopHead reports whether b tests whether a loop goes on.
func IsLoopHead(b *ir.Block) bool { return b.Loop != nil && b.Loop.Head == b }

// BlocksOf returns the blocks of a loop, which follow one another in its function.
func BlocksOf(loop *ir.Loop) []*ir.Block {
	blocks := loop.Head.Func.Blocks[loop.Head.Index:]
	if end := slices.IndexFunc(blocks, func(b *ir.Block) bool { return !loop.Contains(b) }); end >= 0 {
		return blocks[:end]
	}
	return blocks
}

// Leads reports whether control can pass from one block to another without going round a loop.
func Leads(from, to *ir.Block) bool {
	return from == to || from.Index < to.Index && from.Reaches(to, func(b *ir.Block) bool {
		return from.Index < b.Index && b.Index < to.Index || IsLoopHead(b) && b.Loop.Contains(from) && !b.Loop.Contains(to)
	})
}

// Follows reports whether b can run after a in the same round of the loops around both.
func Follows(a, b *Addition) bool {
	return a.order < b.order && Leads(a.At.Block, b.At.Block) && !exclusive(a.At.Block, b.At.Block)
}

// exclusive reports whether the guards of two blocks contradict each other.
func exclusive(a, b *ir.Block) bool {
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

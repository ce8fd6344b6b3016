package ir

// A Guard is a condition with the outcome that some code depends on.
type Guard struct {
	Cond  *Value
	Holds bool
	From  *Block // the block that tests it
}

// Edge returns the guard on the edge from b to its successor; its Cond is nil if there is none.
func (b *Block) Edge(succ *Block) Guard {
	if b.Cond == nil {
		return Guard{From: b}
	}
	return Guard{b.Cond, b.Succs[0] == succ, b}
}

// Guards yields the conditions that hold whenever b runs, innermost first.
func (b *Block) Guards(yield func(Guard) bool) {
	for at := b.guarded; at != nil; at = at.idom.guarded {
		if !yield(at.idom.Edge(at)) {
			return
		}
	}
}

// NearGuards yields the innermost guards of b. Guards of a long function pile up,
// one for each early return, and a test of all of them at each statement is quadratic.
func (b *Block) NearGuards(yield func(Guard) bool) {
	const near = 64
	count := 0
	for g := range b.Guards {
		if count++; count > near || !yield(g) {
			return
		}
	}
}

// Entries returns the guards on the edges into b: several when b is the body of
// "if a || b" or of a case with several values. It is nil if some edge has none.
func (b *Block) Entries() []Guard {
	var entries []Guard
	for _, pred := range b.Preds {
		if pred.Cond == nil {
			return nil
		}
		entries = append(entries, pred.Edge(b))
	}
	return entries
}

// Other returns the block that runs when the guard's condition goes the other way.
func (g Guard) Other() *Block {
	if g.Holds {
		return g.From.Succs[1]
	}
	return g.From.Succs[0]
}

// Taken returns the block that the guard's edge leads to.
func (g Guard) Taken() *Block { return Guard{g.Cond, !g.Holds, g.From}.Other() }

// Plain sees through the negations in a condition that was first kept in a variable.
func (g Guard) Plain() (cond *Value, holds bool) {
	cond, holds = g.Cond.Bare(), g.Holds
	for cond.Op == OpUnary && cond.Text == "!" {
		cond, holds = cond.Args[0].Bare(), !holds
	}
	return cond, holds
}

// Comparison returns the operands of an == or != guard, any constant or nil second,
// and whether they are equal under it. The operands are nil for another guard.
func (g Guard) Comparison() (x, y *Value, equal bool) {
	if g.Cond == nil {
		return nil, nil, false
	}
	cond, holds := g.Plain()
	if cond.Op != OpBinary || cond.Text != "==" && cond.Text != "!=" {
		return nil, nil, false
	}
	x, y = cond.Args[0].Bare(), cond.Args[1].Bare()
	if x.Op == OpNil || x.Op == OpConst && !x.Is(Zero) {
		x, y = y, x
	}
	return x, y, holds == (cond.Text == "==")
}

// NilTest returns the value that the guard compares with nil, and whether it is nil under it.
func (g Guard) NilTest() (v *Value, isNil bool) {
	if x, y, equal := g.Comparison(); y != nil && y.Op == OpNil {
		return x, equal
	}
	return nil, false
}

// Nilness reports what the guards of b say about v: whether they test it, and if so whether it is nil.
func (b *Block) Nilness(v *Value) (isNil, known bool) {
	v = v.Bare()
	for g := range b.NearGuards {
		if tested, isNil := g.NilTest(); tested == v {
			return isNil, true
		}
	}
	return false, false
}

// Incoming yields the operands of a phi that are not known to be nil as they enter it.
func (v *Value) Incoming(yield func(*Value) bool) {
	for i, arg := range v.Args {
		if v.Op == OpPhi && v.Type.IsError {
			pred := v.Block.Preds[i]
			if tested, isNil := pred.Edge(v.Block).NilTest(); isNil && tested == arg.Bare() {
				continue
			}
			if isNil, _ := pred.Nilness(arg); isNil {
				continue
			}
		}
		if !yield(arg) {
			return
		}
	}
}

// Reaches reports whether control can pass from b to target along at least one edge,
// through blocks that allow accepts. A nil allow accepts all.
func (b *Block) Reaches(target *Block, allow func(*Block) bool) bool {
	seen := map[*Block]bool{}
	for work := []*Block{b}; len(work) > 0; work = work[1:] {
		for _, succ := range work[0].Succs {
			if succ == target {
				return true
			}
			if !seen[succ] && (allow == nil || allow(succ)) {
				seen[succ] = true
				work = append(work, succ)
			}
		}
	}
	return false
}

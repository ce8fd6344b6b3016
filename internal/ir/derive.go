package ir

import "slices"

// dominance is a block's place in the dominator tree.
type dominance struct {
	idom      *Block
	pre, post int32  // zero if the block is unreachable
	guarded   *Block // the nearest dominator, or itself, that one conditional edge enters
}

// Derive computes what is not serialised: uses, returns and dominators. Call it once.
func (f *Func) Derive() {
	for v := range f.Values {
		if v.Op == OpReturn {
			f.Returns = append(f.Returns, v)
		}
		for _, arg := range v.Args {
			if n := len(arg.Uses); n == 0 || arg.Uses[n-1] != v {
				arg.Uses = append(arg.Uses, v)
			}
		}
	}
	f.buildDominators()
}

// buildDominators uses the iterative algorithm of Cooper, Harvey and Kennedy.
func (f *Func) buildDominators() {
	entry := f.Blocks[0]
	if len(f.Blocks) == 1 {
		entry.pre, entry.post = 1, 2
		return
	}
	rank := make([]int, len(f.Blocks)) // in postorder, from 1
	order := make([]*Block, 0, len(f.Blocks))
	var visit func(*Block)
	visit = func(b *Block) {
		rank[b.Index] = -1
		for _, succ := range b.Succs {
			if rank[succ.Index] == 0 {
				visit(succ)
			}
		}
		order = append(order, b)
		rank[b.Index] = len(order)
	}
	visit(entry)
	slices.Reverse(order)

	entry.idom = entry
	for changed := true; changed; {
		changed = false
		for _, b := range order[1:] {
			var idom *Block
			// Going backwards, the meet climbs a long switch once rather than once per case.
			for _, pred := range slices.Backward(b.Preds) {
				if pred.idom == nil {
					continue
				}
				if idom == nil {
					idom = pred
				}
				for pred != idom {
					if rank[pred.Index] < rank[idom.Index] {
						pred = pred.idom
					} else {
						idom = idom.idom
					}
				}
			}
			changed = changed || b.idom != idom
			b.idom = idom
		}
	}
	entry.idom = nil
	numberDominatorTree(order)
}

// numberDominatorTree takes the blocks in reverse postorder, where a dominator comes first.
func numberDominatorTree(order []*Block) {
	size := make([]int32, len(order[0].Func.Blocks))
	for _, b := range slices.Backward(order[1:]) {
		size[b.idom.Index] += size[b.Index] + 1
	}
	order[0].pre, order[0].post = 1, 2
	for _, b := range order[1:] {
		b.pre = b.idom.post
		b.post = b.pre + 1
		b.idom.post += size[b.Index] + 1
		b.guarded = b.idom.guarded
		if len(b.Preds) == 1 && b.Preds[0].Cond != nil {
			b.guarded = b
		}
	}
}

// Idom returns the nearest other block that every path to b passes, or nil.
func (b *Block) Idom() *Block { return b.idom }

// Dominates reports whether every path to c passes b.
func (b *Block) Dominates(c *Block) bool {
	return b.Func == c.Func && b.pre <= c.pre && c.pre < b.post
}

// Precedes reports whether v is computed before w on every path to w.
func (v *Value) Precedes(w *Value) bool {
	if v.Block == w.Block {
		return v.ID < w.ID
	}
	return v.Block.Dominates(w.Block)
}

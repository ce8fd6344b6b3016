package turns

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// A timeline holds a function's additions in the order of its blocks.
type timeline struct {
	all, sessions []*Addition
	// byReply lists the additions that may hold calls under each part of their reply. It is nil until it is needed.
	byReply map[*ir.Value][]*Addition
}

func (t *Turns) timelineOf(fn *ir.Func) *timeline {
	if t.timelines[fn] == nil {
		t.timelines[fn] = new(timeline) // a recursive call finds it empty
		line := new(timeline)
		for v := range fn.Values {
			for _, a := range t.additionsAt(v) {
				a.At, a.turns, a.order = v, t, len(line.all)
				if line.all = append(line.all, a); a.Session() {
					line.sessions = append(line.sessions, a)
				}
			}
		}
		t.timelines[fn] = line
	}
	return t.timelines[fn]
}

// Additions returns the additions of a function, in the order of the source.
func (t *Turns) Additions(fn *ir.Func) []*Addition { return t.timelineOf(fn).all }

// SessionSends returns the additions of a function that are sent to a session.
func (t *Turns) SessionSends(fn *ir.Func) []*Addition { return t.timelineOf(fn).sessions }

// Replays returns the additions of a function that put a reply's own turn in a history, in the order of the source.
func (t *Turns) Replays(fn *ir.Func, reply Reply) (replays []*Addition) {
	line := t.timelineOf(fn)
	if line.byReply == nil {
		line.byReply = map[*ir.Value][]*Addition{}
		for _, a := range line.all {
			if a.Has((*Item).MayHoldCalls) {
				for _, part := range a.Reply() {
					line.byReply[part] = append(line.byReply[part], a)
				}
			}
		}
	}
	for _, part := range reply {
		replays = append(replays, line.byReply[part]...)
	}
	slices.SortFunc(replays, func(a, b *Addition) int { return cmp.Compare(a.order, b.order) })
	return slices.DeleteFunc(slices.Compact(replays), func(a *Addition) bool { return !a.AddsTurn(reply) })
}

// UpTo returns the additions in a block and in those that are written before it.
func (t *Turns) UpTo(b *ir.Block) []*Addition { return t.between(b.Func, 0, b.Index) }

// Within returns the additions in a loop.
func (t *Turns) Within(loop *ir.Loop) []*Addition {
	blocks := BlocksOf(loop)
	return t.between(loop.Head.Func, loop.Head.Index, blocks[len(blocks)-1].Index)
}

// Of returns the additions that one value makes.
func (t *Turns) Of(v *ir.Value) []*Addition {
	return slices.DeleteFunc(slices.Clone(t.between(v.Func(), v.Block.Index, v.Block.Index)), func(a *Addition) bool { return a.At != v })
}

// between returns the additions in a range of a function's blocks.
func (t *Turns) between(fn *ir.Func, first, last int32) []*Addition {
	all := t.Additions(fn)
	position := func(index int32) int {
		i, _ := slices.BinarySearchFunc(all, index, func(a *Addition, index int32) int { return cmp.Compare(a.At.Block.Index, index) })
		return i
	}
	return all[position(first):position(last+1)]
}

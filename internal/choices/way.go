package choices

import (
	"iter"
	"path"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/words"
)

// A step is a value on the way from a source to the place that takes it.
type step struct {
	value *ir.Value
	// from is the predecessor through which the source enters value, if that is a phi.
	from *ir.Block
	// selects is set when value is not the choice, but an option that selects what follows.
	selects bool
	// next lies nearer to the place that takes it.
	next *step
}

func (s *step) all(yield func(*step) bool) {
	for ; s != nil && yield(s); s = s.next {
	}
}

// conditions yields what must hold for the source to pass s. Of each list, one guard holds.
func (s *step) conditions(yield func([]ir.Guard) bool) {
	b := s.value.Block
	if s.from != nil {
		if edge := s.from.Edge(b); edge.Cond != nil && !yield([]ir.Guard{edge}) {
			return
		}
		b = s.from
	}
	const near = 64 // as in ir.Block.NearGuards
	for range near {
		if b == nil {
			return
		}
		if entries := b.Entries(); entries != nil && !yield(entries) {
			return
		}
		b = b.Idom()
	}
}

// guards yields every guard on the way that begins at s, but for tests of errors.
func (s *step) guards(yield func(ir.Guard) bool) {
	for at := range s.all {
		for alternatives := range at.conditions {
			for _, g := range alternatives {
				if !testsError(g) && !yield(g) {
					return
				}
			}
		}
	}
}

func testsError(g ir.Guard) bool {
	v, _ := g.NilTest()
	return v != nil && v.Type.IsError
}

// handsOver reports whether a source comes to s from a caller or from stored state,
// so that whoever supplied it made the decision, whatever conditions follow.
func (s *step) handsOver() bool { return s.value.Op == ir.OpParam || s.value.Op == ir.OpField }

// screened reports whether the text that the way carries is looked at before it arrives,
// so that only some of its sources do.
func (cs *Choices) screened(way *step) bool {
	carried := map[string]bool{}
	for s := range way.all {
		if v := s.value; v.Op == ir.OpParam || v.Op == ir.OpField {
			carried[v.Text] = true
		} else if target := cs.code.Target(v); target != nil && len(target.Blocks) > 1 && s.next != nil && slices.Contains(v.Args, way.value) {
			return true
		}
	}
	for g := range way.guards {
		if _, y, _ := g.Comparison(); g.Cond.Op == ir.OpMore || y != nil && (y.Op == ir.OpNil || y.IsConst("")) {
			continue
		}
		for v := range cs.code.Inputs(g.Cond, cs.code.AsksModel) {
			if v == way.value || (v.Op == ir.OpParam || v.Op == ir.OpField) && carried[v.Text] && v.Type.Kind != ir.Struct {
				return true
			}
		}
	}
	return false
}

// tested yields the values that the guards on a way are computed from, short of the model's replies.
func (cs *Choices) tested(way *step) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for g := range way.guards {
			for v := range cs.code.Inputs(g.Cond, cs.code.AsksModel) {
				if !cs.code.AsksModel(v) && !yield(v) {
					return
				}
			}
		}
	}
}

// consults reports whether a guard on the way reads something with one of the words in its name, or a value of another way.
func (cs *Choices) consults(way *step, about words.Phrases, other *step) bool {
	for v := range cs.tested(way) {
		if about.In(nameOf(v)) || other.contains(v) {
			return true
		}
	}
	return false
}

// nameOf returns the names by which the source calls a value and its type.
func nameOf(v *ir.Value) string {
	name := v.Type.Name
	switch v.Op {
	case ir.OpParam, ir.OpField:
		name += " " + v.Text
	case ir.OpGlobal:
		name += " " + path.Ext(v.Text)
	case ir.OpIndex:
		name += " " + v.Key()
	case ir.OpCall:
		name += " " + v.Callee.Name
		if settingReaders.In(v.Callee.Name) && len(v.Args) > 0 {
			key, _ := v.Args[len(v.Args)-1].Const()
			name += " " + key
		}
	}
	return name
}

func (s *step) contains(v *ir.Value) bool {
	for at := range s.all {
		if at.value == v {
			return true
		}
	}
	return false
}

func (s *step) passes(op ir.Op) bool {
	for at := range s.all {
		if at.value.Op == op {
			return true
		}
	}
	return false
}

package flow

import (
	"iter"

	"github.com/toolvet/toolvet/internal/ir"
)

// Inputs yields v and the values of its function that it is computed from, stores into them included.
// It does not look behind a value that stop accepts; stop may be nil.
func (p *Program) Inputs(v *ir.Value, stop func(*ir.Value) bool) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) { p.NewInputs(v, stop, map[*ir.Value]bool{})(yield) }
}

// NewInputs is Inputs less the values in seen, to which it adds. Over many questions it visits each value once.
func (p *Program) NewInputs(v *ir.Value, stop func(*ir.Value) bool, seen map[*ir.Value]bool) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		if seen[v] {
			return
		}
		seen[v] = true
		work := []*ir.Value{v}
		add := func(input *ir.Value) {
			if !seen[input] {
				seen[input] = true
				work = append(work, input)
			}
		}
		for ; len(work) > 0; work = work[1:] {
			at := work[0]
			if !yield(at) {
				return
			}
			if stop != nil && stop(at) {
				continue
			}
			for _, arg := range at.Args {
				add(arg)
			}
			// What is written through a parameter is the state of some larger object, not this value.
			if at.Op != ir.OpParam {
				for _, w := range p.writes[at] {
					add(w.by)
				}
			}
		}
	}
}

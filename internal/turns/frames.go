package turns

import (
	"iter"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// A frame is the call through which a helper's values are being read. It is nil outside any helper.
type frame struct {
	site flow.Site
	up   *frame
}

func (f *frame) depth() int {
	if f == nil {
		return 0
	}
	return 1 + f.up.depth()
}

// resolve replaces a helper's parameter by what was passed for it.
func (f *frame) resolve(v *ir.Value) (*ir.Value, *frame) {
	for f != nil && v.Bare().Op == ir.OpParam && v.Bare().Func() == f.site.Callee {
		v, f = f.site.Arg(v.Bare()), f.up
	}
	return v, f
}

// under returns f as it is when its outermost function is entered through outer.
func (f *frame) under(outer *frame) *frame {
	if f == nil {
		return outer
	}
	return &frame{f.site, f.up.under(outer)}
}

// sources yields what v is computed from, as far back as elements of lists and the model's replies.
func (t *Turns) sources(v *ir.Value, f *frame) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for input := range Bounded(t.Inputs(v, func(v *ir.Value) bool { return IsElement(v) || t.AsksNext(v) })) {
			if !yield(input) {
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

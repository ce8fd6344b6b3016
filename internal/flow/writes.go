package flow

import (
	"iter"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// A write puts something into a part of an object.
type write struct {
	by    *ir.Value // a store, or a call that fills its argument
	steps []step
}

type fieldKey struct{ owner, name string }

// memory records writes by the value that they start from, and by field. Following a value
// finds the first sort exactly; the second covers objects that are changed far from where they are made.
type memory struct {
	writes      map[*ir.Value][]write
	globals     map[string][]write
	constructed map[fieldKey][]write // in the function that makes the object
	mutated     map[fieldKey][]write // elsewhere
	filled      map[*ir.Value]bool   // parameters that their function writes into
}

func (p *Program) indexWrites() {
	p.memory = memory{
		writes: map[*ir.Value][]write{}, globals: map[string][]write{},
		constructed: map[fieldKey][]write{}, mutated: map[fieldKey][]write{}, filled: map[*ir.Value]bool{},
	}
	for v := range p.Values(ir.OpNew, ir.OpStore, ir.OpCall) {
		switch v.Op {
		case ir.OpNew:
			if v.Type.Kind == ir.Struct && v.Is(ir.Literal) && p.Owns(v.Type.Pkg) {
				p.literals[v.Type.ID] = append(p.literals[v.Type.ID], v)
			}
		case ir.OpStore:
			var steps []step
			if s, ok := stepOf(v); ok {
				steps = []step{s}
			}
			p.addWrite(v, v.Args[0], steps)
		case ir.OpCall:
			if target, _ := p.Filling(v); target != nil {
				p.addWrite(v, target, nil)
			}
		}
	}
}

func (p *Program) addWrite(by, target *ir.Value, steps []step) {
	root, steps := rootOf(target, steps)
	if root.Op == ir.OpGlobal {
		p.globals[root.Text] = append(p.globals[root.Text], write{by, steps})
	} else {
		p.writes[root] = append(p.writes[root], write{by, steps})
	}
	if by.Op == ir.OpStore && by.Args[1].Type.Kind == ir.Number && !by.Args[1].Type.IsError && by.Args[1].Type.Name == "" {
		return
	}
	fields := p.mutated
	if root.Op == ir.OpNew || root.Op == ir.OpConvert {
		fields = p.constructed
	}
	for i, s := range steps {
		if s.owner != "" {
			key := fieldKey{s.owner, s.name}
			fields[key] = append(fields[key], write{by, steps[i+1:]})
		}
	}
}

// Root returns the object of which v is a part, as far as its own function shows.
func Root(v *ir.Value) *ir.Value {
	root, _ := rootOf(v, nil)
	return root
}

func rootOf(v *ir.Value, steps []step) (*ir.Value, []step) {
	for {
		switch v.Op {
		case ir.OpField, ir.OpIndex, ir.OpNext:
			if s, ok := stepOf(v); ok {
				steps = slices.Insert(steps, 0, s)
			}
		case ir.OpConvert:
			if v.Type.Kind == ir.Struct {
				return v, steps
			}
		case ir.OpSlice, ir.OpMention, ir.OpAssert:
		case ir.OpCall:
			if !writesThrough[v.Callee.Key] {
				return v, steps
			}
		default:
			return v, steps
		}
		v = v.Args[0]
	}
}

// Writes yields the stores and filling calls that change v or a part of it,
// with the names of the members on the way there.
func (p *Program) Writes(v *ir.Value) iter.Seq2[*ir.Value, []string] {
	return func(yield func(*ir.Value, []string) bool) {
		for _, w := range p.writesTo(v) {
			members := make([]string, len(w.steps))
			for i, s := range w.steps {
				members[i] = s.name
			}
			if !yield(w.by, members) {
				return
			}
		}
	}
}

// Member returns the values stored in a field or constant key of v, by its literal or later.
func (p *Program) Member(v *ir.Value, name string) []*ir.Value {
	var values []*ir.Value
	for _, w := range p.writesTo(v) {
		if len(w.steps) == 1 && w.steps[0].name == name && w.by.Op == ir.OpStore {
			values = append(values, w.by.Args[1])
		}
	}
	return values
}

func (p *Program) writesTo(v *ir.Value) []write {
	if v.Op == ir.OpGlobal {
		return p.globals[v.Text]
	}
	return p.writes[v]
}

// findFilledParams marks the parameters that are written into, directly or by a callee.
func (p *Program) findFilledParams() {
	var work []*ir.Value
	mark := func(v *ir.Value) {
		if v.Op == ir.OpParam && !p.filled[v] {
			p.filled[v] = true
			work = append(work, v)
		}
	}
	for _, fn := range p.Funcs {
		for _, param := range fn.Params {
			if len(p.writes[param]) > 0 {
				mark(param)
			}
		}
	}
	for ; len(work) > 0; work = work[1:] {
		for _, call := range p.callers[work[0].Func()] {
			mark(call.Args[work[0].Index].Bare())
		}
	}
}

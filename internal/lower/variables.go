package lower

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// Local variables become single assignments by the method of Braun et al., "Simple
// and Efficient Construction of Static Single Assignment Form" (2013).

// A variable is one function's view of a local variable.
type variable struct {
	obj    *types.Var
	block  *ir.Block // where it was declared
	loop   *ir.Loop
	first  *ir.Value               // its value on declaration
	writes []*ir.Value             // later assignments
	at     map[*ir.Block]*ir.Value // its value at the end of each block, as far as known
	latest int32                   // the index of the last block that assigns it, so far

	// What closures assign to it, whenever they run, or as its function returns.
	anytime, onReturn []*ir.Value

	// For a closure's view: the view of the enclosing function,
	// and how many writes that had when the closure was made.
	outer      *variable
	seenWrites int
}

type pendingPhi struct {
	phi *ir.Value
	of  *variable
}

// timing says when a closure runs.
type timing uint8

const (
	anytime timing = iota
	atOnce         // it is called, or handed to a call, where it stands
	onReturn
)

func (f *funcBuilder) declare(obj *types.Var, value *ir.Value) {
	f.variables[obj] = &variable{obj: obj, block: f.block, loop: f.loop, first: value}
}

func (f *funcBuilder) variable(obj *types.Var) *variable {
	if v := f.variables[obj]; v != nil {
		return v
	}
	entry, span, t := f.out.Blocks[0], f.out.Span, f.typ(obj.Type())
	v := &variable{obj: obj, block: entry}
	f.variables[obj] = v
	if f.parent == nil { // declared in unreachable code
		v.first = f.emitIn(entry, ir.OpUnknown, span, t)
		return v
	}
	v.outer = f.parent.variable(obj)
	v.seenWrites = len(v.outer.writes)
	v.first = f.emitIn(entry, ir.OpJoin, span, t, f.parent.read(obj))
	f.captured = append(f.captured, v)
	f.root.shared = append(f.root.shared, v)
	f.root.merges = append(f.root.merges, v.first)
	return v
}

func (f *funcBuilder) write(obj *types.Var, value *ir.Value) {
	v := f.variable(obj)
	v.writes = append(v.writes, value)
	v.assign(f.block, f.join(value, v.anytime))
}

func (v *variable) assign(b *ir.Block, value *ir.Value) {
	v.latest = b.Index
	v.set(b, value)
}

func (v *variable) set(b *ir.Block, value *ir.Value) {
	if v.at == nil {
		v.at = map[*ir.Block]*ir.Value{}
	}
	v.at[b] = value
}

func (f *funcBuilder) join(value *ir.Value, others []*ir.Value) *ir.Value {
	if len(others) == 0 {
		return value
	}
	return f.emit(ir.OpJoin, value.Span, value.Type, append([]*ir.Value{value}, others...)...)
}

func (f *funcBuilder) read(obj *types.Var) *ir.Value {
	v := f.variable(obj)
	if len(v.writes) == 0 && v.loop == f.loop && len(f.labels) == 0 {
		return v.first // no later write can come round to here
	}
	return f.readIn(v, f.settledAt(v))
}

// settledAt returns an early block from which v keeps its value up to here. Reading
// it there spares a walk through every block between, for each variable of a long function.
func (f *funcBuilder) settledAt(v *variable) *ir.Block {
	after := max(v.latest, v.block.Index)
	if f.loop != nil {
		after = max(after, f.loop.Head.Index)
	}
	i, _ := slices.BinarySearchFunc(f.spine, after+1, func(b *ir.Block, index int32) int { return cmp.Compare(b.Index, index) })
	if i == len(f.spine) || len(f.labels) > 0 {
		return f.block
	}
	return f.spine[i]
}

func (f *funcBuilder) readIn(v *variable, b *ir.Block) *ir.Value {
	if value := v.at[b]; value != nil {
		return value
	}
	_, open := f.open[b]
	switch {
	case b == v.block || len(b.Preds) == 0 && !open:
		return v.first
	case len(b.Preds) == 1 && !open:
		value := f.readIn(v, b.Preds[0])
		v.set(b, value)
		return value
	}
	phi := f.emitIn(b, ir.OpPhi, f.variableSpan(v.obj), f.typ(v.obj.Type()))
	f.root.merges = append(f.root.merges, phi)
	v.set(b, phi)
	if open {
		f.open[b] = append(f.open[b], pendingPhi{phi, v})
	} else {
		f.fillPhi(phi, v)
	}
	return phi
}

func (f *funcBuilder) fillPhi(phi *ir.Value, v *variable) {
	for _, pred := range phi.Block.Preds {
		phi.Args = append(phi.Args, f.readIn(v, pred))
	}
}

// openBlock returns a block that edges may enter after it has been lowered, until it is sealed.
func (f *funcBuilder) openBlock() *ir.Block {
	if f.open == nil {
		f.open = map[*ir.Block][]pendingPhi{}
	}
	b := new(ir.Block)
	f.open[b] = nil
	return b
}

func (f *funcBuilder) seal(b *ir.Block) {
	pending := f.open[b]
	delete(f.open, b)
	for _, p := range pending {
		f.fillPhi(p.phi, p.of)
	}
}

// adoptWrites makes what a closure assigns to outer variables visible to f.
func (f *funcBuilder) adoptWrites(closure *funcBuilder, when timing) {
	for _, inner := range closure.captured {
		v := inner.outer
		switch {
		case len(inner.writes) == 0:
			continue
		case when == onReturn:
			v.onReturn = append(v.onReturn, inner.writes...)
			if v.outer == nil {
				continue
			}
		case when == anytime:
			v.anytime = append(v.anytime, inner.writes...)
		}
		v.assign(f.block, f.join(f.read(v.obj), inner.writes))
		v.writes = append(v.writes, inner.writes...)
	}
}

// finish ends a declaration: closures learn of later assignments, and merges of a single value go.
func (f *funcBuilder) finish() {
	for _, v := range f.root.shared {
		v.first.Args = append(v.first.Args, v.outer.writes[v.seenWrites:]...)
	}
	same := map[*ir.Value]*ir.Value{}
	resolve := func(v *ir.Value) *ir.Value {
		end := v
		for end != nil && (end.Op == ir.OpPhi || end.Op == ir.OpJoin) && same[end] != nil {
			end = same[end]
		}
		for v != end {
			next := same[v]
			same[v] = end
			v = next
		}
		return end
	}
	for changed := true; changed; {
		changed = false
		for _, merge := range slices.Backward(f.root.merges) {
			if same[merge] != nil {
				continue
			}
			if only := soleOperand(merge, resolve); only != nil {
				same[merge], changed = only, true
			}
		}
	}
	if len(same) == 0 {
		return
	}
	for _, fn := range f.root.funcs {
		for _, loop := range fn.Loops {
			loop.Over = resolve(loop.Over)
		}
		for _, b := range fn.Blocks {
			b.Cond = resolve(b.Cond)
			b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool { return resolve(v) != v })
			for _, v := range b.Values {
				for i, arg := range v.Args {
					v.Args[i] = resolve(arg)
				}
			}
		}
	}
}

// soleOperand returns the one value, itself aside, that a merge can have, or nil.
func soleOperand(merge *ir.Value, resolve func(*ir.Value) *ir.Value) *ir.Value {
	var only *ir.Value
	for _, arg := range merge.Args {
		switch arg = resolve(arg); {
		case arg == merge || arg == only:
		case only != nil:
			return nil
		default:
			only = arg
		}
	}
	return only
}

// carried records where a loop assigns an object to a variable that outlives the iteration,
// which the object alone does not tell.
func (f *funcBuilder) carried(obj *types.Var, value *ir.Value, assignment ir.Span) *ir.Value {
	if value.Type.Kind != ir.Struct || value.Type.IsError || assignment.Contains(value.Span) || f.variable(obj).loop == f.loop {
		return value
	}
	return f.emit(ir.OpMention, assignment, value.Type, value)
}

package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A gate is a test of an option on which a forced choice depends. Behind one,
// the code only translates, and whoever sets the option decides.
type gate struct {
	option *ir.Value
	// opens reports whether a source of the option leads to the choice.
	opens func(source *ir.Value) bool
	// says is set when its names or constants are about tool choice.
	says bool
	// others are the gates on other options that lead to the same place.
	others []*gate
}

type tracedGate struct{ option, spelt *ir.Value }

// deciders visits the ways to the places that decide on a choice, given the way to a value that leads to it.
func (r *reader) deciders(c *Choice, way *step, visit func(*step)) {
	g := r.gateOn(c, way)
	if g == nil {
		r.orOptionUsers(c, way, visit)
		return
	}
	r.throughGate(c, g, way, visit)
	for _, other := range g.others {
		r.throughGate(c, other, way, visit)
	}
}

func (r *reader) throughGate(c *Choice, g *gate, way *step, visit func(*step)) {
	key := tracedGate{g.option, way.value}
	if r.traced[key] {
		return
	}
	r.traced[key] = true
	r.branch().sources(g.option, way, func(source *step) {
		switch v := source.value; {
		case v.Op == ir.OpBinary || v.Op == ir.OpUnary:
			if inner := r.test(c, v, g.opens(truth)); inner != nil {
				r.throughGate(c, inner, cutAt(source, way), visit)
			} else if !g.says {
				visit(way) // the caller only tells of a circumstance, such as that this is the first turn
			}
		case !g.opens(v), c.Mode == sdk.Named && readsName(source, way):
		case isLocal(source, way) && r.gateOn(c, &step{value: v}) == nil:
			visit(way) // a variable of the function's own, such as "first"
		case !v.Is(ir.Zero):
			r.deciders(c, cutAt(source, way), visit)
		}
	})
}

var truth = &ir.Value{Op: ir.OpConst, Text: "true"}

// readsName reports whether source comes to until as the name of some tool, which was not declared in order to be forced.
func readsName(source, until *step) bool {
	for s := source; s != until; s = s.next {
		if v := s.value; v.Op == ir.OpField && v.Text == "Name" && !sdk.IsChoiceType(v.Args[0].Type) && v.Args[0].Type.Name != "" {
			return true
		}
	}
	return false
}

// isLocal reports whether source comes to until within one function.
func isLocal(source, until *step) bool {
	for s := source; s != until; s = s.next {
		if s.handsOver() || s.value.Op == ir.OpGlobal || s.value.Func().Outermost() != until.value.Func().Outermost() {
			return false
		}
	}
	return source.next != until
}

// cutAt copies source's way with a mark where it meets until, so that the gates beyond are not met again.
func cutAt(source, until *step) *step {
	copied := *source
	if source.next == until {
		copied.selects = true
	} else {
		copied.next = cutAt(source.next, until)
	}
	return &copied
}

// orOptionUsers visits the way, or else the calls of the option or setter that has its constant:
// func WithForce() Option forces nothing until it is called.
func (r *reader) orOptionUsers(c *Choice, way *step, visit func(*step)) {
	option := optionAround(way.value, way.value != c.Spelt)
	if option == nil || !r.code.Owns(optionTarget(way.value).Type.Pkg) {
		visit(way)
		return
	}
	for _, site := range r.code.Callers(option) {
		if key := (tracedGate{site.Call, c.Spelt}); !r.traced[key] {
			r.traced[key] = true
			r.deciders(c, &step{value: site.Call, selects: true, next: way}, visit)
		}
	}
}

// optionTarget returns the object into which a constant is stored at once, or nil.
func optionTarget(v *ir.Value) *ir.Value {
	if len(v.Uses) != 1 || v.Uses[0].Op != ir.OpStore || flow.Root(v.Uses[0].Args[0]).Op != ir.OpParam {
		return nil
	}
	return v.Uses[0].Args[0]
}

// optionAround returns the function that does nothing but store v in its user's settings, or nil.
func optionAround(v *ir.Value, setters bool) *ir.Func {
	fn := v.Func()
	if optionTarget(v) == nil || len(fn.Blocks) > 1 || slices.ContainsFunc(v.Block.Values, (*ir.Value).IsCall) {
		return nil
	}
	if parent := fn.Parent; parent != nil && len(parent.Blocks) == 1 && len(parent.Results) == 1 && !slices.ContainsFunc(parent.Blocks[0].Values, (*ir.Value).IsCall) {
		return parent
	}
	if setters && fn.Recv != nil {
		return fn
	}
	return nil
}

// gateOn returns the gate that the source of a way must pass, or nil.
func (r *reader) gateOn(c *Choice, way *step) *gate {
	var gates []*gate
	var entry *ir.Value // the key under which a table holds the source
	for s := range way.all {
		v := s.value
		if entry == nil && (s.handsOver() || packageOf(v) != packageOf(way.value)) {
			break
		}
		if v.Op == ir.OpStore && entry == nil && v.Args[0].Type.Elem != nil && isTableOfChoices(v, way.value) {
			entry = v
		}
		if entry != nil && (v.Op == ir.OpIndex || v.Op == ir.OpNext) && v.Args[0].Type.ID == entry.Args[0].Type.ID {
			if v.Op == ir.OpNext && v.Args[0].Type.Kind == ir.Slice && !isCompared(v) && !r.screened(way) {
				entry = nil // each entry is used in turn
				continue
			}
			if g := lookup(v, entry); g != nil {
				return g
			}
			break
		}
		for alternatives := range s.conditions {
			if g := r.either(c, alternatives); g != nil {
				gates = append(gates, g)
			}
		}
		if s.selects {
			break
		}
	}
	if len(gates) == 0 {
		return nil
	}
	// A switch tests one option several times, and all of the tests hold.
	chosen := *gates[max(0, slices.IndexFunc(gates, func(g *gate) bool { return g.says }))]
	gates = slices.DeleteFunc(gates, func(g *gate) bool { return !sameOption(g.option, chosen.option) })
	chosen.opens = func(source *ir.Value) bool {
		return !slices.ContainsFunc(gates, func(g *gate) bool { return !g.opens(source) })
	}
	return &chosen
}

// isTableOfChoices reports whether a store makes an entry of a map or slice whose entries are bare choices.
func isTableOfChoices(store, source *ir.Value) bool {
	table := store.Args[0]
	return !table.Is(ir.Packed) && slotOf(store) == sdk.NoSlot && !fills(store, modeMembers...) &&
		(store.Args[1].Bare() == source || sdk.IsChoiceType(store.Args[1].Type) || store.Args[1].Type.Kind == ir.Map)
}

func isCompared(v *ir.Value) bool {
	return slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use.Op == ir.OpBinary || use.Op == ir.OpConvert && isCompared(use) })
}

// lookup returns the gate that reading a table is for one of its entries, or nil if the read names the entry outright.
func lookup(read, entry *ir.Value) *gate {
	if read.Op == ir.OpNext {
		return &gate{option: read, opens: func(*ir.Value) bool { return false }}
	}
	key := entry.Subscript()
	if read.Key() != "" {
		return nil
	}
	return &gate{option: read.Subscript(), opens: func(source *ir.Value) bool {
		return key != nil && source.Op == ir.OpConst && key.IsConst(source.Text)
	}}
}

func sameOption(a, b *ir.Value) bool {
	return a == b || a.Op == b.Op && (a.Op == ir.OpField || a.Op == ir.OpGlobal) && a.Text == b.Text
}

// either returns the gate for guards of which one holds, if each tests an option.
func (r *reader) either(c *Choice, alternatives []ir.Guard) *gate {
	var gates []*gate
	says := false
	for _, guard := range alternatives {
		g := r.test(c, guard.Cond, guard.Holds)
		if g == nil || !g.says && endsEarly(guard.Other()) {
			return nil
		}
		gates, says = append(gates, g), says || g.says
	}
	if taken := alternatives[0].Taken(); !says && r.governsRequest(taken) {
		return nil // like "if stream" or "if useTools", it decides more than the choice
	}
	option := gates[0].option
	return &gate{
		option: option, says: says,
		opens: func(source *ir.Value) bool {
			return slices.ContainsFunc(gates, func(g *gate) bool { return sameOption(g.option, option) && g.opens(source) })
		},
		others: slices.DeleteFunc(slices.Clone(gates), func(g *gate) bool { return sameOption(g.option, option) }),
	}
}

// endsEarly reports whether b gives up with an error, so that a guard against it selects nothing.
func endsEarly(b *ir.Block) bool { return b.Jump == ir.Exit || returnsError(b) }

// governsRequest reports whether a request, or its list of tools, depends on the condition that enters b.
func (cs *Choices) governsRequest(b *ir.Block) bool {
	if fn := b.Func; !cs.surveyed[fn] {
		cs.surveyed[fn] = true
		for v := range fn.Values {
			if cs.code.AsksModel(v) || v.Op == ir.OpStore && fills(v, "tools", "messages") {
				for at := v.Block; at != nil && !cs.governing[at]; at = at.Idom() {
					cs.governing[at] = true
				}
			}
		}
	}
	return cs.governing[b]
}

package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// assignmentsNear returns the assignments to members in fn and in the functions that it calls.
func (cs *Choices) assignmentsNear(fn *ir.Func) []*ir.Value {
	if _, known := cs.assignments[fn]; !known {
		cs.assignments[fn] = cs.findAssignments(fn)
	}
	return cs.assignments[fn]
}

func (cs *Choices) findAssignments(fn *ir.Func) []*ir.Value {
	var stores []*ir.Value
	funcs, seen := []*ir.Func{fn}, map[*ir.Func]bool{fn: true, nil: true}
	for i := 0; i < len(funcs); i++ {
		for v := range funcs[i].Values {
			if v.Op == ir.OpStore && !v.Is(ir.Literal) && v.Key() != "" {
				stores = append(stores, v)
			}
			callee := cs.code.Target(v)
			if v.Op == ir.OpFunc {
				callee = cs.code.Func(v.Text)
			}
			if i == 0 && !seen[callee] {
				funcs, seen[callee] = append(funcs, callee), true
			}
		}
	}
	return stores
}

// assignedAfar reports whether a member of an object may be set through another name for it.
func (cs *Choices) assignedAfar(object *ir.Value, names ...string) bool {
	for _, store := range cs.assignmentsNear(object.Func()) {
		if target := store.Args[0]; target != object && target.Op != ir.OpNew && target.Type.ID == object.Type.ID && fills(store, names...) {
			return true
		}
	}
	return false
}

// overwritten reports whether the member that a store fills may be filled again
// before its object is used with what another store puts there.
func overwritten(store, other *ir.Value) bool {
	object := store.Args[0]
	for later := range object.Stores {
		if later == store || later.Key() != store.Key() || !store.Precedes(later) {
			continue
		}
		if !slices.ContainsFunc(object.Uses, func(use *ir.Value) bool {
			return use.IsCall() && store.Precedes(use) && use.Compare(later) < 0 && (other.Func() != use.Func() || other.Compare(use) < 0)
		}) {
			return true
		}
	}
	return false
}

// A field is a member of a struct type.
type field struct{ owner, name string }

// fieldOf returns the field that v reads or fills, if it does.
func fieldOf(v *ir.Value) field {
	if v.Op != ir.OpField && v.Op != ir.OpStore {
		return field{}
	}
	return field{v.Args[0].Type.ID, v.Text}
}

// fieldUses is what a program does with fields that following values does not show.
type fieldUses struct {
	readSlots      map[field]bool
	changedNumbers map[field]bool
	mentions       map[string]int // of each package-level variable
}

func (cs *Choices) fields() *fieldUses {
	if cs.fieldUses == nil {
		cs.fieldUses = &fieldUses{map[field]bool{}, map[field]bool{}, map[string]int{}}
		for v := range cs.code.Values(ir.OpGlobal, ir.OpStore, ir.OpField) {
			switch {
			case v.Op == ir.OpGlobal:
				cs.fieldUses.mentions[v.Text]++
			case v.Op == ir.OpStore && v.Text != "" && !v.Is(ir.Literal) && v.Args[1].Type.Kind == ir.Number:
				cs.fieldUses.changedNumbers[fieldOf(v)] = true
			case v.Op == ir.OpField && slotOf(v) != sdk.NoSlot && !isOnlyFilled(v):
				cs.fieldUses.readSlots[fieldOf(v)] = true
			}
		}
	}
	return cs.fieldUses
}

func isOnlyFilled(v *ir.Value) bool {
	return len(v.Uses) == 1 && v.Uses[0].Op == ir.OpStore && v.Uses[0].Args[0] == v
}

// nestedStores returns the assignments to what lies within a member of an object, as in params.Thinking.OfEnabled = x.
func (cs *Choices) nestedStores(object *ir.Value, member string) []*ir.Value {
	var stores []*ir.Value
	for by, members := range cs.code.Writes(object) {
		if by.Op == ir.OpStore && len(members) > 1 && members[0] == member {
			stores = append(stores, by)
		}
	}
	return stores
}

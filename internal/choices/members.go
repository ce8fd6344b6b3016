package choices

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// keyOf returns the name of the member that a store fills or a field reads: its JSON name, if it has one.
func keyOf(store *ir.Value) string {
	if field, ok := store.Args[0].Type.Field(store.Text); ok && field.JSON != "-" {
		return cmp.Or(field.JSON, field.Name)
	}
	return store.Key()
}

// fills reports whether a store fills a member with one of the names.
func fills(store *ir.Value, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return sdk.SameMember(store.Key(), name) || sdk.SameMember(keyOf(store), name)
	})
}

// storesOf returns the stores into an object's members with the given names.
func storesOf(object *ir.Value, names ...string) []*ir.Value {
	var stores []*ir.Value
	for store := range object.Stores {
		if fills(store, names...) {
			stores = append(stores, store)
		}
	}
	return stores
}

// membersOf returns the members of a type that have the given names, as the type spells them.
func membersOf(t *ir.Type, names []string) []string {
	if t.Kind == ir.Map {
		return names
	}
	var members []string
	for _, f := range t.Fields {
		if slices.ContainsFunc(names, func(name string) bool { return sdk.SameMember(f.Name, name) || sdk.SameMember(f.JSON, name) }) {
			members = append(members, f.Name)
		}
	}
	return members
}

// marksOf returns the JSON names of a struct, or the constant keys of a map.
func marksOf(object *ir.Value) sdk.Marks {
	marks := sdk.MarksOf(object.Type)
	if object.Type.Kind == ir.Map {
		for store := range object.Stores {
			marks[store.Key()] = store.Key()
		}
	}
	return marks
}

// isBlank reports whether v is nil, an empty string, or a literal with nothing in it.
func isBlank(v *ir.Value) bool {
	if v = v.Bare(); v.Op != ir.OpNew {
		return v.IsNil() || v.IsConst("")
	}
	for range v.Stores {
		return false
	}
	return true
}

// assignmentsNear yields the assignments to members in fn and in the functions that it calls.
func (cs *Choices) assignmentsNear(fn *ir.Func) func(yield func(*ir.Value) bool) {
	return func(yield func(*ir.Value) bool) {
		if _, known := cs.assignments[fn]; !known {
			cs.assignments[fn] = cs.findAssignments(fn)
		}
		slices.Values(cs.assignments[fn])(yield)
	}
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
	for store := range cs.assignmentsNear(object.Func()) {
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
		for v := range cs.code.Values {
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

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

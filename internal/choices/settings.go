package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// settings visits the sources of other settings of the request that has a slot:
// members of the same object, or options passed to the same call.
func (w *walker) settings(s slot, names []string, visit func(*step)) {
	if s.holder == nil {
		for _, option := range optionsBeside(s.at) {
			if option.Op != ir.OpCall || sdk.Of(option.Callee.Pkg) == nil {
				w.unknown = true
			} else if len(option.Args) == 1 && slices.ContainsFunc(names, func(name string) bool { return sdk.SameMember(option.Callee.Name, "with"+name) }) {
				w.sources(option.Args[0], &step{value: option}, visit)
			}
		}
		return
	}
	for _, member := range membersOf(s.holder.Type, names) {
		w.assigned(s.holder, member, s.at, visit)
		for _, store := range w.nestedStores(s.holder, member) {
			w.unset = false
			w.sources(store.Args[1], &step{value: store}, visit)
		}
	}
}

// assigned is memberSources, less what the object was made or passed with if that is replaced before at is reached.
func (w *walker) assigned(object *ir.Value, member string, at *ir.Value, visit func(*step)) {
	stores := storesOf(object, member)
	if !slices.ContainsFunc(stores, func(store *ir.Value) bool { return store.Precedes(at) }) {
		unset := w.unset
		w.memberSources(object, member, visit)
		w.unset = unset || w.unset && len(stores) == 0
		return
	}
	for _, store := range stores {
		replaced := slices.ContainsFunc(stores, func(later *ir.Value) bool { return store.Precedes(later) && later.Precedes(at) && later != store })
		if way := (&step{value: store}); !replaced && !w.isRuledOut(way) {
			w.sources(store.Args[1], way, visit)
		}
	}
}

// optionsBeside returns the variadic arguments among which an option is passed.
func optionsBeside(option *ir.Value) []*ir.Value {
	if len(option.Uses) == 1 {
		if use := option.Uses[0]; use.Op == ir.OpStore && use.Args[0].Is(ir.Packed) && use.Args[0].Uses[len(use.Args[0].Uses)-1].IsCall() {
			return use.Args[0].Elements()
		}
	}
	return nil
}

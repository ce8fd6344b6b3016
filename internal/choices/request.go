package choices

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// isRequest reports whether a call is a library's request, or is given settings that have a choice.
func (cs *Choices) isRequest(call *ir.Value) bool {
	return cs.code.RequestAt(call) != nil || call.IsCall() && slices.ContainsFunc(call.Args, holdsChoice) && mayRequest(call)
}

// holdsChoice reports whether v is a request that no library need know.
func holdsChoice(v *ir.Value) bool { return len(slotsIn(v.Bare())) > 0 }

// mayRequest tells a call that can send its argument from a method of it, or a call that only logs it.
func mayRequest(call *ir.Value) bool {
	return len(call.Results()) > 0 && (call.Op != ir.OpCall || !call.Callee.IsMethod || slices.ContainsFunc(call.Args[1:], holdsChoice))
}

// slotsIn returns the members of an object that are slots.
func slotsIn(object *ir.Value) []string {
	var members []string
	for _, f := range object.Type.Fields {
		if sdk.SlotNamed(f.Name) != sdk.NoSlot || sdk.SlotNamed(f.JSON) != sdk.NoSlot {
			members = append(members, f.Name)
		}
	}
	if object.Type.Kind == ir.Map {
		for store := range object.Stores {
			if slotOf(store) != sdk.NoSlot {
				members = append(members, store.Key())
			}
		}
	}
	return members
}

// readRequest reads the choices that a request may carry within a scope.
func (cs *Choices) readRequest(request *ir.Value, within scope) *reader {
	r := cs.newReader(request)
	r.scope, r.prunes = within, true
	for _, arg := range request.Args {
		r.readArgument(arg.Bare(), request)
	}
	return r
}

// readArgument reads the choices that a request gets from one of its arguments: its settings, its options, or
// the library's object that was made of them.
func (r *reader) readArgument(arg, request *ir.Value) {
	for _, member := range slotsIn(arg) {
		r.readMember(arg, member, request)
	}
	if element := arg.Type.Element(); sdk.Of(element.Pkg) == nil && element.Kind != ir.Function {
		return
	}
	for store := range arg.Stores {
		if store.Text != "" && store.Text == store.Args[1].Type.Name { // embedded settings
			r.readArgument(store.Args[1].Bare(), request)
		}
	}
	keepsSettings := arg == request.Args[0].Bare() && r.keepsSettings(request)
	if arg.Type.Kind == ir.Struct && arg.Op == ir.OpField && !keepsSettings {
		return
	}
	options := r.branch()
	options.sources(arg, nil, func(source *step) {
		r.scope = options.scope
		switch v, _ := source.value.Producer(); {
		case v == nil || v.Op != ir.OpCall || sdk.Of(v.Callee.Pkg) == nil || r.inside[v]:
		case r.takesChoice(v):
			r.unset = r.unset || !v.Precedes(request) && v.Func() == request.Func() || source.passes(ir.OpPhi)
			r.readSource(source, form{})
		case keepsSettings:
			for _, inner := range v.Args {
				r.readArgument(inner.Bare(), v)
			}
		}
	})
}

// keepsSettings reports whether a request is a method of a session or runner, which was given its settings when it was made.
func (cs *Choices) keepsSettings(request *ir.Value) bool {
	runner, _ := runnerOf(request)
	known := cs.code.RequestAt(request)
	return runner != nil || known != nil && known.Row.Session
}

// readMember reads the member of a request's settings that is a slot.
func (r *reader) readMember(settings *ir.Value, member string, request *ir.Value) {
	replaced := false
	for _, store := range r.nestedStores(settings, member) {
		if r.takesChoice(store) {
			r.begin(store)
			replaced = replaced || store.Precedes(request)
		}
	}
	if replaced {
		return
	}
	declared, _ := settings.Type.Field(member)
	f := r.slotForm(form{}, settings, settings, member, max(sdk.SlotNamed(member), sdk.SlotNamed(declared.JSON)))
	unset, given := r.unset, false
	r.assigned(settings, member, request, func(source *step) {
		given, f.slots = true, []slot{{at: cmp.Or(outermostStore(source), settings), holder: settings}}
		r.readSource(source, f)
	})
	if !given {
		r.unset = unset // another argument may have the choice
	}
}

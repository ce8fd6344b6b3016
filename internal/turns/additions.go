package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// An Addition puts one operand at the end of a history or of a message's blocks, or asks the model.
type Addition struct {
	// At is an append, a slice literal, a store, a request, or the call of a helper that has one of these.
	At *ir.Value
	// Inner is the addition in the helper that At calls, if it calls one.
	Inner *Addition
	// Asks is set for a request. Only that of a session, which keeps the history itself, has an operand.
	Asks bool

	turns   *Turns
	list    list
	operand *ir.Value // nil when it is not known what is added
	frame   *frame
	order   int // in its function
	items   []*Item
}

// Items returns what may be added.
func (a *Addition) Items() []*Item {
	switch {
	case a.items != nil:
	case a.operand == nil && a.Asks:
	case a.operand == nil:
		a.items = []*Item{{Unread: []*ir.Value{a.At}}}
	default:
		a.items = a.turns.read(a.operand, a.frame)
	}
	return a.items
}

// Has reports whether some item that may be added passes a test.
func (a *Addition) Has(test func(*Item) bool) bool { return slices.ContainsFunc(a.Items(), test) }

// IsProse reports whether what is added is certainly neither calls nor results.
func (a *Addition) IsProse() bool {
	return len(a.Items()) > 0 && !a.Has(func(i *Item) bool { return !i.IsProse() })
}

// Result returns the first result that may be added, and the item that holds it, which is nil if there is none.
func (a *Addition) Result() (Held, *Item) {
	for _, item := range a.Items() {
		if len(item.Results) > 0 {
			return item.Results[0], item
		}
	}
	return Held{}, nil
}

// HasResults reports whether a result may be added.
func (a *Addition) HasResults() bool {
	_, item := a.Result()
	return item != nil
}

// Session reports whether the addition is sent to a session.
func (a *Addition) Session() bool { return a.Asks && a.operand != nil }

// SameList reports whether two additions extend the same list.
func (a *Addition) SameList(b *Addition) bool { return a.list == b.list }

// InOneHelper reports whether two additions are made by the same call, so that their order is the helper's doing.
func (a *Addition) InOneHelper(b *Addition) bool {
	return a.At == b.At && a.Inner != nil && a.Inner != b.Inner
}

// Operand returns where the thing added is written, or the helper's call that adds it.
func (a *Addition) Operand() ir.Place {
	if a.Inner == nil && a.operand != nil && a.At.Span.Contains(a.operand.Span) {
		return a.operand.Place()
	}
	return a.At.Place()
}

// Written returns the addition as it stands in the text of a loop, which for a closure in it is the closure's own.
func (a *Addition) Written(loop *ir.Loop) *Addition {
	for a.Inner != nil && a.Inner.At.Func().File == loop.Place().File && loop.Span.Contains(a.Inner.At.Span) {
		a = a.Inner
	}
	return a
}

// origin returns the addition beneath any helpers.
func (a *Addition) origin() *Addition {
	for a.Inner != nil {
		a = a.Inner
	}
	return a
}

// Owner returns the object in which what is added is stored, or nil if it only goes to a variable.
func (a *Addition) Owner() *ir.Value {
	if a.Inner == nil {
		if a.Session() || a.At.Op == ir.OpStore {
			return flow.Root(a.At.Args[0])
		}
		for _, use := range a.At.Uses {
			if use.Op == ir.OpStore && !use.Is(ir.Literal) {
				return flow.Root(use.Args[0])
			}
		}
		return nil
	}
	owner := a.Inner.Owner()
	if site, ok := a.turns.SoleCallee(a.At); ok && owner != nil {
		return OwnerAt(site, owner)
	}
	return owner
}

// OwnerAt returns the caller's object for one that its callee stores in, or nil if the caller's is not changed.
func OwnerAt(site flow.Site, owner *ir.Value) *ir.Value {
	switch {
	case owner.Op == ir.OpGlobal, owner.Func() != site.Callee:
		return owner
	case owner.Op != ir.OpParam, len(site.Callee.Results) > 0 && site.Callee.Results[0].ID == owner.Type.ID:
		return nil // its own, or a copy that it returns
	}
	return flow.Root(site.Arg(owner))
}

// Extends reports whether a slice is a state of the list that the addition extends.
func (a *Addition) Extends(slice *ir.Value) bool { return a.turns.lists.of(slice) == a.list }

// IsMessage reports whether what is added may be a whole message.
func (a *Addition) IsMessage() bool { return a.Has(func(i *Item) bool { return i.Message }) }

package turns

import (
	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A list is a slice as it grows: all the values of one variable, or one field.
type list struct {
	// value is the variable's first value, or the local object that has the field.
	value *ir.Value
	field string // "path.Type.Field", or the name of a global
}

// lists remembers the list of each slice.
type lists map[*ir.Value]list

// of returns the list that a slice is a state of.
func (l lists) of(v *ir.Value) list {
	if known, ok := l[v]; ok {
		return known
	}
	found := list{value: v}
	l[v] = found
	switch v.Op {
	case ir.OpGlobal:
		found = list{field: v.Text}
	case ir.OpField:
		found = fieldList(v.Args[0], v.Text)
	case ir.OpAppend, ir.OpSlice, ir.OpConvert, ir.OpMention, ir.OpPhi, ir.OpJoin:
		found = l.of(v.Args[0]) // a merge's first operand comes first in the source
	case ir.OpCall, ir.OpCallValue, ir.OpExtract:
		// As in history = trim(history).
		call, _ := v.Producer()
		for _, arg := range call.Args {
			if arg.Type.ID == v.Type.ID && !arg.Is(ir.Packed) {
				found = l.of(arg)
				break
			}
		}
	}
	l[v] = found
	return found
}

func fieldList(object *ir.Value, field string) list {
	found := list{field: object.Type.ID + "." + field}
	// A library's types have many instances in one function; the project's own are mostly its state.
	if root := flow.Root(object); root.Op == ir.OpNew && !isState(object.Type) {
		found.value = root
	}
	return found
}

// isState reports whether t is one of the project's objects that hold a conversation, not a part of one.
func isState(t *ir.Type) bool { return sdk.Of(t.Pkg) == nil && !sdk.IsMessage(t) }

// SameList reports whether two slices are states of one list.
func (t *Turns) SameList(a, b *ir.Value) bool { return t.lists.of(a) == t.lists.of(b) }

// FirstState returns the first value of the variable, or the local object, that holds a slice.
// It is nil for a list that is kept elsewhere.
func (t *Turns) FirstState(slice *ir.Value) *ir.Value { return t.lists.of(slice).value }

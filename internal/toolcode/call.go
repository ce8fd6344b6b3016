package toolcode

import (
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// CallOf describes t if it is a tool call, or content that may be one; else it returns nil.
func (c *Code) CallOf(t *ir.Type) *sdk.Call {
	if t.Kind != ir.Struct && t.Kind != ir.Interface {
		return nil
	}
	call, known := c.calls[t.ID]
	if !known {
		call = sdk.CallOf(t)
		c.calls[t.ID] = call
	}
	return call
}

// A CallPart is a member of a tool call.
type CallPart uint8

// The members of a call.
const (
	NoPart CallPart = iota
	CallID
	CallName
	CallArguments
)

// PartRead tells which member of a tool call v reads, if any.
func (c *Code) PartRead(v *ir.Value) CallPart {
	if v.Op != ir.OpField {
		return NoPart
	}
	object := v.Args[0].Bare()
	call := c.CallOf(object.Type)
	if call == nil && object.Op == ir.OpField && c.CallOf(object.Args[0].Type) != nil && (object.Text == "Function" || object.Text == "Params") {
		call = &sdk.Call{Name: "Name", Arguments: "Arguments"}
	}
	switch {
	case call == nil:
	case v.Text == call.ID:
		return CallID
	case v.Text == call.Name:
		return CallName
	case v.Text == call.Arguments:
		return CallArguments
	}
	return NoPart
}

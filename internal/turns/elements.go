package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// IsElement reports whether v takes one element from a list or channel.
func IsElement(v *ir.Value) bool {
	switch v.Op {
	case ir.OpNext:
		return v.Index == 1 || v.Args[0].Type.Kind == ir.Map
	case ir.OpIndex:
		return v.Args[0].Type.Kind == ir.Slice
	}
	return v.Op == ir.OpReceive
}

// Holder returns the object of which v is a field or a variant.
func Holder(v *ir.Value) *ir.Value {
	for v = v.Bare(); v.Op == ir.OpField || v.Op == ir.OpAssert; {
		v = v.Args[0].Bare()
	}
	return v
}

// LoopOf returns the loop in each round of which an element is another one, or nil.
func LoopOf(element *ir.Value) *ir.Loop {
	switch element.Op {
	case ir.OpNext:
		return element.Block.Loop
	case ir.OpReceive:
		if loop := element.Block.Loop; loop != nil && loop.Head.Cond != nil {
			return loop
		}
	case ir.OpIndex:
		counter := element.Args[1].Bare()
		if counter.Op == ir.OpNext || counter.Op == ir.OpPhi && IsLoopHead(counter.Block) {
			if loop := counter.Block.Loop; loop.Span.Contains(element.Span) {
				return loop
			}
		}
	}
	return nil
}

// IsCall reports whether v is a tool call, a block that may be one, or a record around one.
func (t *Turns) IsCall(v *ir.Value) bool {
	if t.CallOf(v.Type) != nil {
		return true
	}
	return v.Type.Kind == ir.Struct && !sdk.IsMessage(v.Type) && t.Owns(v.Type.Pkg) &&
		slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use.Op == ir.OpField && t.CallOf(use.Type) != nil })
}

package toolcode

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Sink is a value that the model reads as a tool result.
type Sink struct {
	Value *ir.Value
	// At is the result, store, call or return that makes it one.
	At *ir.Value
	// Prints is set when an error in the value is printed; otherwise it is encoded as JSON.
	Prints bool
	// Declared is set when a directive or flag makes it one.
	Declared bool
}

func (c *Code) findSinks() {
	for _, r := range c.Results {
		if r.Inner != nil && c.ResultAt(r.Inner.At) != nil {
			continue // the trace from the inner result comes to this call
		}
		if r.Library != nil && r.Protocol == sdk.MCP && len(r.At.Uses) == 1 && r.At.Uses[0].Op == ir.OpReturn && c.ReturnsError(r.At.Uses[0]) {
			continue // MCP libraries discard a result that comes with an error
		}
		for _, text := range r.Texts {
			c.Sinks = append(c.Sinks, Sink{Value: text, At: r.At, Prints: r.Row.Prints})
		}
	}
	for _, h := range c.Handlers {
		for _, ret := range h.Func.Returns {
			for i, v := range ret.Args {
				if h.Row.Output && i != h.Func.ErrorResult() && c.ResultRow(v.Type) == nil && !c.ReturnsError(ret) {
					c.Sinks = append(c.Sinks, Sink{Value: v, At: ret})
				}
			}
		}
	}
	for v := range c.Values(ir.OpStore, ir.OpCall) {
		switch v.Op {
		case ir.OpStore:
			c.addFieldSink(v)
		case ir.OpCall:
			c.addDeclaredSinks(v)
		}
	}
}

// addFieldSink adds a store that fills a declared field, or the text of a result that was built elsewhere.
func (c *Code) addFieldSink(store *ir.Value) {
	object, field := store.Args[0], store.Text
	builtHere := object.Op == ir.OpNew
	if field == "" && object.Op == ir.OpField {
		object, field = object.Args[0], object.Text
	}
	declared := len(c.declared.Sinks) > 0 && c.declared.Sinks[object.Type.ID+"."+field] != nil
	s := c.shapeOf(object.Type)
	if declared || s != nil && !s.unproven && !s.union && s.row.Role == "" && !builtHere && slices.Contains(s.row.Text, field) {
		c.Sinks = append(c.Sinks, Sink{Value: store.Args[1], At: store, Prints: declared, Declared: declared})
	}
}

func (c *Code) addDeclaredSinks(call *ir.Value) {
	params := c.declared.Sinks[call.Callee.Key]
	for i, name := range call.Callee.Params {
		isReceiver := call.Callee.IsMethod && i == 0
		if i < len(call.Args) && !isReceiver && (slices.Contains(params, name) || slices.Contains(params, "")) {
			c.Sinks = append(c.Sinks, Sink{Value: call.Args[i], At: call, Prints: true, Declared: true})
		}
	}
}

// ReturnsError reports whether a return certainly hands back a non-nil error.
func (c *Code) ReturnsError(ret *ir.Value) bool {
	index := ret.Func().ErrorResult()
	if index < 0 {
		return false
	}
	err := ret.Args[index].Bare()
	if isNil, known := ret.Block.Nilness(err); known {
		return !isNil
	}
	return err.Op == ir.OpNew && !err.IsNil() || err.Op == ir.OpGlobal || err.IsCall() && err.Type.Kind == ir.Struct ||
		err.Calls("fmt.Errorf") || err.Calls("errors.New")
}

package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// merges records the code that joins neighbouring messages, and the types that are translated before they are sent.
type merges struct {
	funcs      map[*ir.Func]bool
	packages   map[*ir.Package]bool
	reached    map[*ir.Value]bool // the values that flow into a merge
	translated map[string]bool    // by type ID
}

func (t *Turns) findMerges() *merges {
	if t.merges != nil {
		return t.merges
	}
	m := &merges{map[*ir.Func]bool{}, map[*ir.Package]bool{}, map[*ir.Value]bool{}, map[string]bool{}}
	t.merges = m
	seen := flow.NodeSet{}
	for v := range t.Values(ir.OpAppend, ir.OpCall) {
		for _, message := range t.mergedAt(v) {
			m.funcs[v.Func().Outermost()], m.packages[v.Func().File.Package] = true, true
			for n := range t.Identity.From(message).Reached(seen) {
				m.reached[n.Value] = true
			}
		}
	}
	for _, r := range t.Answers {
		for _, key := range KeysOf(r) {
			if key = toolcode.Unwrapped(key); key.Op != ir.OpField || key.Args[0].Type.ID == r.At.Type.ID {
				continue
			}
			if row := t.ResultRow(key.Args[0].Type); row != nil && slices.Contains(row.ID, key.Text) {
				m.translated[key.Args[0].Type.ID] = true
			}
		}
	}
	return m
}

// mergedAt returns the existing messages whose blocks v joins with further blocks.
func (t *Turns) mergedAt(v *ir.Value) []*ir.Value {
	var operands []*ir.Value
	switch {
	case v.Op == ir.OpAppend:
		operands = v.Args
	case v.Calls("slices.Concat"):
		operands = v.Operands()
	}
	if len(operands) < 2 || !t.carries(v.Type) {
		return nil
	}
	var messages []*ir.Value
	for _, operand := range operands {
		if message := t.messageOf(operand); message != nil {
			messages = append(messages, message)
		}
	}
	// A reminder added to the last message, or a copy of its blocks, merges nothing.
	if len(messages) == 1 && slices.ContainsFunc(operands, func(operand *ir.Value) bool {
		return operand.Op == ir.OpNew && !slices.ContainsFunc(t.read(operand, nil), func(i *Item) bool { return !i.IsProse() })
	}) {
		return nil
	}
	return messages
}

// messageOf returns the message, made earlier, whose blocks a slice is; or nil.
func (t *Turns) messageOf(blocks *ir.Value) *ir.Value {
	var message *ir.Value
	for v := blocks.Bare(); ; v = v.Args[0].Bare() {
		isEntry := v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map
		if v.Op != ir.OpField && v.Op != ir.OpAssert && !isEntry && !t.IsView(v) {
			break
		}
		if object := v.Args[0].Bare(); sdk.IsMessage(object.Type) || isEntry && sdk.IsContentKey(v.Key()) {
			message = object
		}
	}
	if message == nil || message.Op == ir.OpNew || message.Op == ir.OpField || message.Op == ir.OpExtract {
		return nil
	}
	return message
}

// Merged reports whether what an addition adds is joined with its neighbours, in the same function or later.
func (t *Turns) Merged(a *Addition) bool {
	m := t.findMerges()
	for at := a; at != nil; at = at.Inner {
		if m.funcs[at.At.Func().Outermost()] || m.reached[at.At] || at.operand != nil && m.reached[at.operand] {
			return true
		}
	}
	return false
}

// Translated reports whether a result is of a type that the project turns into another before it is sent.
func (t *Turns) Translated(r *toolcode.Result) bool {
	return r.Library == nil && t.findMerges().translated[r.At.Type.ID]
}

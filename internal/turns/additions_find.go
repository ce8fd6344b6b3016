package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

func (t *Turns) additionsAt(v *ir.Value) []*Addition {
	switch v.Op {
	case ir.OpAppend:
		if t.carries(v.Type) {
			return additionsOf(t.lists.of(v), v.Args[1], nil)
		}
	case ir.OpNew:
		appended := slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use.Op == ir.OpAppend && use.Args[1] == v })
		printed := slices.ContainsFunc(v.Uses, func(use *ir.Value) bool {
			return use.Op == ir.OpCall && (sdk.IsLogging(use.Callee) || use.Callee.Pkg == "fmt")
		})
		if v.Is(ir.Literal) && !appended && !printed && t.carries(v.Type) {
			return additionsOf(t.lists.of(v), v, nil)
		}
	case ir.OpStore:
		return t.storedAt(v)
	case ir.OpCall, ir.OpCallValue:
		return t.calledAt(v)
	}
	return nil
}

// carries reports whether a slice may be one of messages or of their blocks.
func (t *Turns) carries(slice *ir.Type) bool {
	if slice.Kind != ir.Slice {
		return false
	}
	e := slice.Elem
	return e.Kind == ir.Any || e.Kind == ir.Map || e.Kind == ir.Interface && !e.IsError ||
		e.Kind == ir.Struct && (sdk.Of(e.Pkg) != nil || sdk.IsMessage(e) || t.ResultRow(e) != nil || t.CallOf(e) != nil)
}

// additionsOf returns an addition for each element of a slice literal, or one for a whole slice.
func additionsOf(to list, added *ir.Value, f *frame) []*Addition {
	added, f = f.resolve(added)
	operands := []*ir.Value{added}
	if added.Is(ir.Literal) {
		operands = added.Elements()
	}
	additions := make([]*Addition, len(operands))
	for i, operand := range operands {
		additions[i] = &Addition{list: to, operand: operand, frame: f}
	}
	return additions
}

// storedAt reads history[i] = m as an addition, and a change to a message in a history as one of unknown content.
func (t *Turns) storedAt(store *ir.Value) []*Addition {
	target := store.Args[0]
	if store.Subscript() != nil && t.carries(target.Type) {
		return []*Addition{{list: t.lists.of(target), operand: store.Args[1]}}
	}
	if message := Holder(target); message.Op == ir.OpIndex && sdk.IsMessage(message.Type) && isComposite(store.Args[1].Type) {
		return []*Addition{{list: t.lists.of(message.Args[0])}}
	}
	return nil
}

// AsksNext reports whether v asks the model for the conversation's next turn. A tool that has a model of its own does not.
func (t *Turns) AsksNext(v *ir.Value) bool {
	if !t.AsksModel(v) {
		return false
	}
	_, name := toolcode.CalledName(v)
	return t.RequestAt(v) != nil || (askingVerbs.Begins(name) || !t.RunsTool(v)) &&
		!slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return t.IsCall(arg) || t.PartRead(arg.Bare()) != toolcode.NoPart })
}

var askingVerbs = words.List("send, chat, generate, complete, stream, converse")

func (t *Turns) calledAt(call *ir.Value) []*Addition {
	if request := t.RequestAt(call); request != nil {
		a := &Addition{Asks: true}
		if last := call.Args[len(call.Args)-1]; request.Row.Session {
			a.list, a.operand = t.lists.of(call.Args[0]), last
		}
		return []*Addition{a}
	}
	var additions []*Addition
	if site, ok := t.SoleCallee(call); ok {
		additions = t.lift(site.Callee, &frame{site: site})
	} else if t.Target(call) == nil {
		for _, arg := range call.Args {
			if closure := t.FuncLiteral(arg); closure != nil {
				additions = append(additions, t.lift(closure, nil)...)
			}
		}
	}
	if t.AsksNext(call) && !slices.ContainsFunc(additions, func(a *Addition) bool { return a.Asks }) {
		additions = slices.Insert(additions, 0, &Addition{Asks: true})
	}
	return additions
}

// maxLifted bounds the additions that a call is credited with one by one.
const maxLifted = 12

// lift returns the additions of a helper to lists that its caller can see.
func (t *Turns) lift(helper *ir.Func, f *frame) []*Addition {
	var lifted []*Addition
	for _, inner := range t.Additions(helper) {
		to, visible := t.outerList(inner.list, helper, f)
		if !visible && !inner.Session() {
			if inner.Asks && f != nil && t.AsksNext(f.site.Call) {
				lifted = append(lifted, &Addition{Inner: inner, Asks: true})
			}
			continue
		}
		additions := []*Addition{{list: to, operand: inner.operand, frame: inner.frame.under(f)}}
		switch {
		case inner.frame.depth() >= maxHelpers:
			additions = []*Addition{{list: to}}
		case inner.operand != nil && !inner.Asks:
			additions = additionsOf(to, inner.operand, inner.frame.under(f))
		}
		for _, a := range additions {
			a.Inner, a.Asks = inner, inner.Asks
		}
		lifted = append(lifted, additions...)
	}
	if len(lifted) <= maxLifted {
		return lifted
	}
	var summary []*Addition
	for _, a := range lifted {
		if !a.Asks && len(summary) < maxLifted && !slices.ContainsFunc(summary, a.SameList) {
			summary = append(summary, &Addition{list: a.list})
		}
	}
	return summary
}

// outerList translates one of a helper's lists for its caller, if that can see it.
func (t *Turns) outerList(l list, helper *ir.Func, f *frame) (list, bool) {
	switch {
	case l.value == nil:
		return l, l.field != ""
	case l.value.Func() != helper:
		return l, true // a closure's view of an outer variable
	case l.value.Op == ir.OpParam && f != nil:
		return t.lists.of(f.site.Arg(l.value)), true
	}
	return l, false
}

package turns

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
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

// A timeline holds a function's additions in the order of its blocks.
type timeline struct {
	all, sessions []*Addition
	// byReply lists the additions that may hold calls under each part of their reply. It is nil until it is needed.
	byReply map[*ir.Value][]*Addition
}

func (t *Turns) timelineOf(fn *ir.Func) *timeline {
	if t.timelines[fn] == nil {
		t.timelines[fn] = new(timeline) // a recursive call finds it empty
		line := new(timeline)
		for v := range fn.Values {
			for _, a := range t.additionsAt(v) {
				a.At, a.turns, a.order = v, t, len(line.all)
				if line.all = append(line.all, a); a.Session() {
					line.sessions = append(line.sessions, a)
				}
			}
		}
		t.timelines[fn] = line
	}
	return t.timelines[fn]
}

// Additions returns the additions of a function, in the order of the source.
func (t *Turns) Additions(fn *ir.Func) []*Addition { return t.timelineOf(fn).all }

// SessionSends returns the additions of a function that are sent to a session.
func (t *Turns) SessionSends(fn *ir.Func) []*Addition { return t.timelineOf(fn).sessions }

// Replays returns the additions of a function that put a reply's own turn in a history, in the order of the source.
func (t *Turns) Replays(fn *ir.Func, reply Reply) (replays []*Addition) {
	line := t.timelineOf(fn)
	if line.byReply == nil {
		line.byReply = map[*ir.Value][]*Addition{}
		for _, a := range line.all {
			if a.Has((*Item).MayHoldCalls) {
				for _, part := range a.Reply() {
					line.byReply[part] = append(line.byReply[part], a)
				}
			}
		}
	}
	for _, part := range reply {
		replays = append(replays, line.byReply[part]...)
	}
	slices.SortFunc(replays, func(a, b *Addition) int { return cmp.Compare(a.order, b.order) })
	return slices.DeleteFunc(slices.Compact(replays), func(a *Addition) bool { return !a.AddsTurn(reply) })
}

// UpTo returns the additions in a block and in those that are written before it.
func (t *Turns) UpTo(b *ir.Block) []*Addition { return t.between(b.Func, 0, b.Index) }

// between returns the additions in a range of a function's blocks.
func (t *Turns) between(fn *ir.Func, first, last int32) []*Addition {
	all := t.Additions(fn)
	position := func(index int32) int {
		i, _ := slices.BinarySearchFunc(all, index, func(a *Addition, index int32) int { return cmp.Compare(a.At.Block.Index, index) })
		return i
	}
	return all[position(first):position(last+1)]
}

// Within returns the additions in a loop.
func (t *Turns) Within(loop *ir.Loop) []*Addition {
	blocks := BlocksOf(loop)
	return t.between(loop.Head.Func, loop.Head.Index, blocks[len(blocks)-1].Index)
}

// BlocksOf returns the blocks of a loop, which follow one another in its function.
func BlocksOf(loop *ir.Loop) []*ir.Block {
	blocks := loop.Head.Func.Blocks[loop.Head.Index:]
	if end := slices.IndexFunc(blocks, func(b *ir.Block) bool { return !loop.Contains(b) }); end >= 0 {
		return blocks[:end]
	}
	return blocks
}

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
			if closure := t.Func(arg.Text); arg.Op == ir.OpFunc && closure != nil && closure.Parent != nil {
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

// Of returns the additions that one value makes.
func (t *Turns) Of(v *ir.Value) []*Addition {
	return slices.DeleteFunc(slices.Clone(t.between(v.Func(), v.Block.Index, v.Block.Index)), func(a *Addition) bool { return a.At != v })
}

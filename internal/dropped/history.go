package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
	"github.com/toolvet/toolvet/internal/words"
)

// findHistory works out where the loop's turn, or the results that it has so far, are kept.
func (b *batch) findHistory() {
	b.stored, b.start.owner = b.historyBefore(b.loop.Head, nil, b.reply)
	b.start.given, b.start.inHistory = isGiven(b.reply), b.stored
	if !b.stored && !b.addsTurnLater() {
		b.start.owner = b.owner()
		b.start.inHistory = b.start.owner != nil || b.keepsMessages()
	}
}

// keepsMessages reports whether the loop adds its results straight to a history.
func (b *batch) keepsMessages() bool {
	return slices.ContainsFunc(b.Within(b.loop), func(a *turns.Addition) bool {
		_, item := a.Result()
		return item != nil && item.Message && a.At.Op == ir.OpAppend && b.FirstState(a.At) != nil && b.FirstState(a.At).Op == ir.OpParam
	})
}

func (b *batch) addsTurnLater() bool {
	return slices.ContainsFunc(b.Replays(b.loop.Head.Func, b.reply), func(a *turns.Addition) bool {
		return a.At.Block.Index > b.loop.Head.Index && !b.loop.Contains(a.At.Block)
	})
}

// historyBefore reports whether a reply's turn is in a history when a block, or a call in it, is reached.
func (f *finder) historyBefore(block *ir.Block, call *ir.Value, reply turns.Reply) (inHistory bool, owner *ir.Value) {
	before := func(a *turns.Addition) bool {
		return turns.Leads(a.At.Block, block) && (a.At.Block != block || call != nil && a.At.ID < call.ID)
	}
	for _, a := range f.SessionSends(block.Func) {
		if a.HasResults() || before(a) {
			return true, a.Owner()
		}
	}
	for _, a := range slices.Backward(f.UpTo(block)) {
		switch {
		case !before(a):
		case a.Asks:
			return false, nil
		case a.AddsTurn(reply) && (a.IsMessage() || !a.Has(func(i *turns.Item) bool { return i.Calls })) && !a.At.Is(ir.Packed):
			return true, a.Owner()
		}
	}
	return false, nil
}

// isShared reports whether an object is there before a function runs.
func isShared(object *ir.Value, fn *ir.Func) bool {
	return object != nil && (outlives(object) || object.Func() != fn)
}

// outlives reports whether an object belongs to someone other than the function that has it in hand.
func outlives(object *ir.Value) bool {
	// A request is passed by value, and pointers cannot be told from values.
	return object != nil && (object.Op == ir.OpGlobal || object.Op == ir.OpParam && sdk.RequestProtocol(object.Type) == nil)
}

var (
	undoingVerbs = words.List("rollback, roll back, revert, restore, undo, pop, truncate, reset, clear, discard")
	savingVerbs  = words.List("save, persist")
)

// saves reports whether v stores an object's conversation for a later run.
func saves(v, owner *ir.Value) bool {
	return v.Op == ir.OpCall && savingVerbs.Begins(v.Callee.Name) && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return flow.Root(arg) == owner })
}

// undoes reports whether v takes turns out of a history again.
func (f *finder) undoes(v *ir.Value) bool {
	if cutsHistory(v) {
		return true
	}
	if !v.IsCall() || f.AsksNext(v) {
		return false
	}
	if _, name := toolcode.CalledName(v); undoingVerbs.Begins(name) && (f.Target(v) != nil || v.Op == ir.OpCallValue) {
		return true
	}
	site, ok := f.SoleCallee(v)
	return ok && site.Callee.Parent != nil && has(site.Callee, cutsHistory)
}

func cutsHistory(v *ir.Value) bool {
	switch v.Op {
	case ir.OpSlice:
		return sdk.IsMessage(v.Type.Element()) && v.Args[2].Op != ir.OpNil
	case ir.OpStore:
		stored := v.Args[1].Bare()
		return !v.Is(ir.Literal) && stored.Op == ir.OpField && stored.Type.Kind == ir.Slice && stored.Text == v.Text && sdk.IsMessage(stored.Type.Elem) &&
			stored.Args[0].Type.ID == v.Args[0].Type.ID
	}
	return false
}

func (f *finder) defersUndo(fn *ir.Func) bool {
	return has(fn, func(v *ir.Value) bool { return v.Is(ir.Deferred) && f.undoes(v) })
}

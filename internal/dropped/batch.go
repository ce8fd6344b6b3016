package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// A batch is a loop that goes through one turn's calls, or their outcomes, and keeps something for each.
type batch struct {
	*scope
	list    *ir.Value
	element *ir.Value
	reply   turns.Reply
	// start is how things stand in the loop, whichever way it ends.
	start stage
	// stored is set when the turn is in a history before the loop starts.
	stored bool
}

// batchesOf returns the batches of a function.
func (f *finder) batchesOf(fn *ir.Func) (batches []*batch) {
	elements := map[*ir.Loop][]*ir.Value{}
	for v := range fn.Values {
		if turns.IsElement(v) && !sdk.IsMessage(v.Type) && !isFragment(v) {
			if loop := turns.LoopOf(v); loop != nil {
				elements[loop] = append(elements[loop], v)
			}
		}
	}
	for _, loop := range fn.Loops {
		i := slices.IndexFunc(elements[loop], f.IsCall)
		overOutcomes := false
		if i < 0 {
			i = slices.IndexFunc(elements[loop], f.standsForCall)
			overOutcomes = i >= 0 && elements[loop][i].Type.Kind == ir.Struct
		}
		if i < 0 {
			continue
		}
		element := elements[loop][i]
		s := &scope{finder: f, loop: loop, blocks: turns.BlocksOf(loop), subjects: elements[loop], overOutcomes: overOutcomes}
		s.helpers = map[*ir.Func]*scope{}
		if s.findKeeps(); s.result != nil && !f.isStoredResult(element) {
			b := &batch{scope: s, list: element.Args[0], element: element, reply: f.ReplyOf(element.Args[0])}
			b.findHistory()
			batches = append(batches, b)
		}
	}
	return batches
}

// standsForCall reports whether an element of no known type is a hand-rolled call, or what became of a call.
func (f *finder) standsForCall(element *ir.Value) bool {
	switch result := f.Fed(element); element.Type.Kind {
	case ir.Map, ir.Any:
		return result != nil
	case ir.Struct:
		return result != nil && (sdk.Of(element.Type.Pkg) == nil || f.ResultRow(element.Type) != nil) && slices.ContainsFunc(turns.KeysOf(result), f.ComesFromCall) &&
			!slices.ContainsFunc(element.Type.Fields, func(field ir.Field) bool { return field.Kind == ir.Slice && sdk.NamesCall(field.Name) })
	}
	return false
}

// isFragment reports whether v is taken from a piece of a streamed reply.
func isFragment(v *ir.Value) bool {
	for v = v.Bare(); !sdk.IsFragment(v.Type.Name); v = v.Args[0].Bare() {
		if v.Op != ir.OpField && !turns.IsElement(v) {
			return false
		}
		if sdk.IsFragment(v.Text) {
			return true
		}
	}
	return true
}

// sameCalls reports whether two lists are the same one, or parts of it.
func (f *finder) sameCalls(a, b *ir.Value) bool {
	whole := func(v *ir.Value) *ir.Value {
		for v = v.Bare(); v.Op == ir.OpSlice; {
			v = v.Args[0].Bare()
		}
		return v
	}
	return turns.SameExpr(whole(a), whole(b))
}

// isCovered reports whether an earlier loop, or one that takes them in groups, gives results to the same calls.
func (b *batch) isCovered(batches []*batch) bool {
	return slices.ContainsFunc(batches, func(other *batch) bool {
		related := other.loop.Head.Dominates(b.loop.Head) || b.loop.Contains(other.loop.Head)
		return other != b && !other.isStage && related && b.sameCalls(other.list, b.list)
	})
}

// leavesCallOut reports whether the calls that an ending leaves unanswered are missing from the history too.
func (b *batch) leavesCallOut(e ending) bool {
	fn := b.loop.Head.Func
	if b.isRewritten(b.list) {
		return true
	}
	if b.stored && !b.isStage {
		return false
	}
	selects := b.isStage
	for _, a := range b.Within(b.loop) {
		passed := !e.answered && e.decision.From != nil && e.decision.From.Func == fn && a.At.Block.Dominates(e.decision.From)
		if !passed && a.AddsCall() && a.Takes(b.isSubject) {
			if selects = true; a.IsMessage() && !e.answered {
				return true // each call is replayed in a turn of its own
			}
		}
	}
	return selects && !b.isReplayed(fn, b.list, b.isSubject, map[*ir.Func]bool{})
}

// isRewritten reports whether a function replaces the list of a reply's calls, as it does to keep only some.
func (f *finder) isRewritten(list *ir.Value) bool {
	if list = list.Bare(); list.Op != ir.OpField || flow.Root(list).IsReceiver() {
		return false
	}
	for by := range f.Writes(flow.Root(list)) {
		if by.Op != ir.OpStore || by.Text != list.Text || by.Is(ir.Literal) {
			continue
		}
		// What is stored before the list is read is that list, unless it is cut to size.
		stored := by.Args[1].Bare()
		if by.Func() != list.Func() || by.Span.End > list.Span.Start || stored.Op == ir.OpSlice || stored.Is(ir.Literal) {
			return true
		}
	}
	return false
}

// isReplayed reports whether the whole turn from which a list is taken is seen to enter the history.
// What is computed from a chosen call does not count.
func (f *finder) isReplayed(fn *ir.Func, list *ir.Value, chosen func(*ir.Value) bool, seen map[*ir.Func]bool) bool {
	if seen[fn] || f.isRewritten(list) {
		return false
	}
	seen[fn] = true
	reply := f.ReplyOf(list)
	if len(f.SessionSends(fn)) > 0 || slices.ContainsFunc(f.Replays(fn, reply), func(a *turns.Addition) bool { return !a.Takes(chosen) }) {
		return true
	}
	for _, site := range f.Callers(fn) {
		for _, v := range reply {
			result := func(v *ir.Value) bool { return v == site.Call }
			if v.Op == ir.OpParam && v.Func() == fn && !f.IsDynamic(site.Call) && f.isReplayed(site.Call.Func(), site.Arg(v), result, seen) {
				return true
			}
		}
	}
	return false
}

// isOutcomeOfWork reports whether v holds what running a call gave, and not only the call.
func (f *finder) isOutcomeOfWork(v *ir.Value) bool {
	if f.CallOf(v.Type) != nil {
		return false
	}
	for input := range f.Inputs(v, turns.IsElement) {
		if input.IsCall() && (f.RunsTool(input) || toolcode.DoesWork(input) && (f.Target(input) != nil || input.Op == ir.OpCallValue)) {
			return true
		}
	}
	return false
}

// onTheWayOut returns the first value that accept accepts among those that run only when the loop is left by an ending.
func (b *batch) onTheWayOut(e ending, accept func(*ir.Value) bool) *ir.Value {
	for block := e.from; b.includes(block) && !b.loop.ContinuesFrom(block); block = block.Idom() {
		if i := slices.IndexFunc(block.Values, accept); i >= 0 {
			return block.Values[i]
		}
	}
	return nil
}

// takesRest reports whether the way out of the loop does something with the calls that are left.
func (b *batch) takesRest(e ending) bool {
	return b.onTheWayOut(e, func(v *ir.Value) bool {
		if v.Calls("len") {
			return v.Block.Loop != b.loop
		}
		return !turns.IsElement(v) && v.Op != ir.OpField && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return b.sameCalls(arg, b.list) })
	}) != nil
}

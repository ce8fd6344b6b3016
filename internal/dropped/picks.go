package dropped

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// picks returns the places where a function chooses one of a turn's calls, and answers that alone.
func (f *finder) picks(fn *ir.Func, batches []*batch) (drops []Drop) {
	var lists []*ir.Value
	for v := range fn.Values {
		if v.Op != ir.OpNext && v.Op != ir.OpIndex || !turns.IsElement(v) || !f.IsCall(v) || isFragment(v) || f.isStoredResult(v) {
			continue
		}
		list := v.Args[0]
		at, result := f.pickOf(v)
		if result == nil || slices.ContainsFunc(lists, func(other *ir.Value) bool { return f.sameCalls(other, list) }) {
			continue
		}
		if lists = append(lists, list); !f.OneCall(fn) && !f.OneCall(result.At.Func()) && !f.hasOneCall(v) && !f.answersOthers(v, batches) && !f.replaysAlone(v) {
			drops = append(drops, Drop{Way: Picked, At: at, Calls: list.Place(), Result: result})
		}
	}
	return drops
}

// pickOf returns where an element is singled out and the result that it gets, which is nil if it is not.
func (f *finder) pickOf(element *ir.Value) (ir.Place, *toolcode.Result) {
	if loop := turns.LoopOf(element); loop != nil {
		s := &scope{finder: f, loop: loop, subjects: []*ir.Value{element}}
		return s.carriedOut()
	}
	if element.Op != ir.OpIndex || f.isWritten(element) {
		return ir.Place{}, nil
	}
	index := element.Args[1].Bare()
	last := index.Op == ir.OpBinary && index.Args[0].Calls("len") && !f.grows(element.Args[0])
	found := index.Op == ir.OpPhi && slices.ContainsFunc(meeting(index), func(v *ir.Value) bool {
		return v.Op == ir.OpNext && f.sameCalls(v.Args[0], element.Args[0])
	})
	if index.IsConst("0") || last || found {
		return element.Place(), cmp.Or(f.Fed(element), f.keylessResult(element))
	}
	return ir.Place{}, nil
}

// keylessResult returns a result that has neither id nor name, and whose text is computed from a call; or nil.
func (f *finder) keylessResult(call *ir.Value) *toolcode.Result {
	for _, a := range f.Additions(call.Func()) {
		held, item := a.Result()
		if item != nil && len(turns.KeysOf(held.Result)) == 0 && held.Protocol.MatchesByName && a.Takes(func(v *ir.Value) bool { return v == call }) {
			return held.Result
		}
	}
	return nil
}

// carriedOut finds a call or its result that leaves a loop in a single variable, or by a return.
func (s *scope) carriedOut() (ir.Place, *toolcode.Result) {
	for _, b := range turns.BlocksOf(s.loop) {
		for _, v := range b.Values {
			if v.Type.Kind == ir.Slice && v.Op != ir.OpNew || v.Op == ir.OpPhi || !s.escapes(v) {
				continue
			}
			result := s.Fed(v)
			if held := s.ResultsIn(v); result == nil && len(held) > 0 && !held[0].Gathered {
				result = held[0].Result
			}
			if result == nil || !s.isAboutCall(v) || s.isChosenByID(b) {
				continue
			}
			if exit := s.exitAfter(v); exit != nil {
				return exit.StmtPlace(), result
			}
			return v.Place(), result
		}
	}
	return ir.Place{}, nil
}

// escapes reports whether a value of one iteration is used after the loop, as it is.
func (s *scope) escapes(v *ir.Value) bool {
	values := []*ir.Value{v}
	for i := 0; i < len(values); i++ {
		for _, use := range values[i].Uses {
			switch {
			case use.Op == ir.OpPhi && !slices.Contains(values, use):
				values = append(values, use)
			case use.Op == ir.OpPhi || use.Func() != v.Func():
			case !s.loop.Contains(use.Block), use.Op == ir.OpReturn && s.Fed(v) != nil && len(s.ResultsIn(v)) == 0:
				return true
			}
		}
	}
	return false
}

// exitAfter returns the block with which the loop is left once v is chosen, or nil if it goes on.
func (s *scope) exitAfter(v *ir.Value) *ir.Block {
	for _, use := range v.Uses {
		if use.Op == ir.OpReturn && s.loop.Contains(use.Block) {
			return use.Block
		}
		if use.Op != ir.OpPhi || s.loop.Contains(use.Block) {
			continue
		}
		if from := use.Block.Preds[slices.Index(use.Args, v)]; from.Jump == ir.Break {
			return from
		}
	}
	return nil
}

// isChosenByID reports whether a block runs only for the call with a certain id.
func (s *scope) isChosenByID(b *ir.Block) bool {
	for g := range b.NearGuards {
		if s.loop.Contains(g.From) && !s.testsKind(g) && s.testsID(g) {
			return true
		}
	}
	return false
}

// isWritten reports whether a function changes the elements of the list, as it does to put fragments together.
func (f *finder) isWritten(element *ir.Value) bool {
	return has(element.Func(), func(v *ir.Value) bool {
		return v.Op == ir.OpStore && !v.Is(ir.Literal) && turns.IsElement(turns.Holder(v.Args[0])) && f.sameCalls(turns.Holder(v.Args[0]).Args[0], element.Args[0])
	})
}

func (f *finder) grows(list *ir.Value) bool {
	return has(list.Func(), func(v *ir.Value) bool { return v.Op == ir.OpAppend && f.SameList(v, list) })
}

// hasOneCall reports whether the list is known to have one element, or is a stored result's way to keep its id.
func (f *finder) hasOneCall(element *ir.Value) bool {
	list := element.Args[0]
	for g := range element.Block.NearGuards {
		if _, y, equal := g.Comparison(); equal && y.Op == ir.OpConst && sdk.RoleOf(y.Text) == sdk.Tool {
			return true
		}
		if tested, single := toolcode.LengthTest(g, 1); single && f.sameCalls(tested, list) {
			return true
		}
	}
	return f.isRewritten(list) || flow.Root(list).Op == ir.OpNew && flow.Root(list).Is(ir.Literal) && list.Bare().Op == ir.OpNew
}

// answersOthers reports whether the function has results for the list's other elements, or keeps them for later.
func (f *finder) answersOthers(element *ir.Value, batches []*batch) bool {
	list := element.Args[0]
	return has(element.Func(), func(v *ir.Value) bool {
		return (v.Op == ir.OpSlice || v.Op == ir.OpIndex && v.Args[1].IsConst("1")) && f.sameCalls(v.Args[0], list)
	}) || slices.ContainsFunc(batches, func(b *batch) bool {
		return f.sameCalls(b.list, list) && (b.loop.Contains(element.Block) || turns.Leads(element.Block, b.loop.Head) || turns.Leads(b.loop.Head, element.Block))
	})
}

// replaysAlone reports whether the turn is rebuilt with the chosen call only.
func (f *finder) replaysAlone(element *ir.Value) bool {
	fn, list := element.Func(), element.Args[0]
	chosen := func(v *ir.Value) bool {
		return turns.IsElement(v) && f.sameCalls(v.Args[0], list) && turns.LoopOf(v) == turns.LoopOf(element)
	}
	if f.isReplayed(fn, list, chosen, map[*ir.Func]bool{}) {
		return false
	}
	if f.Fed(element) != nil && f.Fed(element).At.Func() != fn && len(f.Callers(fn)) > 0 && has(fn, func(v *ir.Value) bool {
		return v.Op == ir.OpReturn && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return f.Fed(arg) != nil && len(f.ResultsIn(arg)) == 0 })
	}) {
		return true // the call goes to code that cannot replay the others
	}
	return slices.ContainsFunc(f.Additions(fn), func(a *turns.Addition) bool {
		return a.AddsCall() && a.Takes(chosen)
	})
}

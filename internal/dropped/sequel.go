package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/turns"
)

// A sequel follows what comes after a call has lost its result, to see whether the conversation goes on.
type sequel struct {
	*batch
	others []*batch
	// skips is set when the loop's function goes on as if every call had been answered.
	skips bool
	seen  visits[stage]
	next  *ir.Value
}

// A stage is a point of a sequel.
type stage struct {
	block *ir.Block
	// inHistory is set once the turn or its other results are in a history, which owner holds unless it is a variable.
	inHistory bool
	owner     *ir.Value
	// via is the call from which the path has returned. It is nil in the loop's own function.
	via *ir.Value
	// received is what that call returned of the results or the history.
	received *ir.Value
	// given is set while the calls were handed to the function, so that its caller may hold their turn.
	given bool
}

// sequel reports whether the conversation goes on after an ending, and returns the next request if that is in sight.
func (b *batch) sequel(e ending, others []*batch) (next *ir.Value, goesOn bool) {
	s := &sequel{batch: b, others: others, skips: e.to != nil, seen: visits[stage]{}}
	at := b.start
	at.block = e.from
	switch request := b.onTheWayOut(e, b.AsksNext); {
	case e.to == nil && e.answered && request != nil:
		return request, true
	case e.to == nil:
		goesOn = b.onTheWayOut(e, b.undoes) == nil && s.leave(at, returnOf(e.from), e.facts)
	case e.to == b.loop.Head && e.to.Cond != nil:
		goesOn = s.follow(at, e.to, e.to.Succs[1], e.facts) // the call may be the last
	default:
		at.block = e.to
		goesOn = s.run(at, 0, e.facts)
	}
	return s.next, goesOn
}

func isGiven(reply turns.Reply) bool {
	return len(reply) == 0 || slices.ContainsFunc(reply, func(v *ir.Value) bool { return v.Op == ir.OpParam })
}

func (s *sequel) follow(at stage, from, to *ir.Block, k *facts) bool {
	k, feasible := s.cross(k, from, to)
	if !feasible || slices.ContainsFunc(s.others, func(other *batch) bool { return other != s.batch && other.loop.Head == to && s.completes(other) }) {
		return false
	}
	if edge := slices.Index(to.Preds, from); at.received != nil {
		at.inHistory = at.inHistory || slices.ContainsFunc(to.Values, func(v *ir.Value) bool { return v.Op == ir.OpPhi && v.Args[edge] == at.received })
	}
	at.block = to
	return s.seen.admit(at, k) && s.run(at, 0, k)
}

// completes reports whether a later loop goes through the same calls again.
func (s *sequel) completes(later *batch) bool { return s.sameCalls(later.list, s.list) }

// run follows a path from the value with the given index.
func (s *sequel) run(at stage, index int, k *facts) bool {
	for _, v := range at.block.Values[index:] {
		if v == at.owner && v.Op != ir.OpGlobal && v.Op != ir.OpParam || s.undoes(v) || at.via == nil && s.fillsIn(v) {
			return false
		}
		for _, a := range s.Of(v) {
			_, item := a.Result()
			if at.via == nil && !a.Asks && (a.Replays(s.reply) || item != nil && item.Message) && !at.inHistory {
				at.inHistory, at.owner = true, a.Owner()
			}
		}
		if v.Op != ir.OpReturn && !at.inHistory && s.passesOn(at, v) {
			if at.inHistory = true; v.Op == ir.OpStore && !v.Is(ir.Literal) {
				at.owner = flow.Root(v.Args[0])
			}
		}
		switch {
		case s.AsksNext(v) && (at.via == nil || s.isGivenOwner(v, at.owner)):
			if at.inHistory {
				s.next = v
			}
			return at.inHistory
		case at.inHistory && at.owner != nil && saves(v, at.owner):
			return true
		case v.Op == ir.OpReturn:
			return s.leave(at, v, k)
		}
	}
	return slices.ContainsFunc(at.block.Succs, func(next *ir.Block) bool { return s.follow(at, at.block, next, k) })
}

// isGivenOwner reports whether a request can see the history that an object holds.
func (s *sequel) isGivenOwner(request, owner *ir.Value) bool {
	if owner == nil || owner.Op == ir.OpGlobal || request.Op == ir.OpCallValue {
		return true
	}
	for v := range s.Inputs(request, nil) {
		if v == owner {
			return true
		}
	}
	return false
}

// fillsIn reports whether v hands the calls to a function that builds results, as one does that completes them.
func (s *sequel) fillsIn(v *ir.Value) bool {
	return v.IsCall() && s.answering[s.Target(v)] && !s.AsksNext(v) && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return s.sameCalls(arg, s.list) }) &&
		slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return s.isKept(stage{}, arg) })
}

// isKept reports whether v is the list or object in which the results are.
func (s *sequel) isKept(at stage, v *ir.Value) bool {
	if v = v.Bare(); at.via != nil {
		return v == at.received
	}
	for keep := range s.keeps {
		switch {
		case keep.Op == ir.OpAppend || keep.Op == ir.OpStore:
			if v.Type.Kind == keep.Args[0].Type.Kind && s.SameList(v, keep.Args[0]) || v == flow.Root(keep.Args[0]) && v.Op == ir.OpNew {
				return true
			}
		case slices.ContainsFunc(s.Of(keep), func(a *turns.Addition) bool { return v.Type.Kind == ir.Slice && a.Extends(v) }):
			return true
		}
	}
	return false
}

// passesOn reports whether v does more with the results than count them.
func (s *sequel) passesOn(at stage, v *ir.Value) bool {
	return v.Op != ir.OpPhi && v.Op != ir.OpBinary && v.Op != ir.OpMention && !v.Calls("len") &&
		slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return s.isKept(at, arg) })
}

// leave follows a return into the function's callers.
func (s *sequel) leave(at stage, ret *ir.Value, k *facts) bool {
	if ret == nil || s.defersUndo(ret.Func()) {
		return false
	}
	fn := ret.Func()
	returned := slices.IndexFunc(ret.Args, func(v *ir.Value) bool { return s.returnsResults(at, v) })
	if s.skips && at.via == nil && !s.fails(ret, k) && (returned >= 0 || isShared(at.owner, fn) || at.given && !s.keepsOnlyLocally()) {
		return true
	}
	callers := s.Callers(fn)
	if len(callers) == 0 {
		return at.inHistory && outlives(at.owner) && (s.Complete() || !fn.Exported()) && fn.Name != "main" && fn.Parent == nil
	}
	return slices.ContainsFunc(callers, func(site flow.Site) bool {
		call := site.Call
		up := stage{block: call.Block, via: call}
		if at.inHistory && at.owner != nil {
			up.owner = turns.OwnerAt(site, at.owner)
			up.inHistory = up.owner != nil
		}
		if at.given {
			reply := s.ReplyOf(call)
			if up.given = !s.AsksNext(call) && isGiven(reply); !up.inHistory && !s.AsksNext(call) {
				up.inHistory, up.owner = s.historyBefore(call.Block, call, reply)
			}
		}
		for _, result := range call.Results() {
			if _, index := result.Producer(); index == returned {
				up.received = result
			}
		}
		k := k.returned(call, ret)
		return (up.inHistory || up.given || up.received != nil) && !call.Is(ir.Deferred) && s.seen.admit(up, nil) &&
			s.run(up, slices.Index(call.Block.Values, call)+1, k)
	})
}

func (s *sequel) returnsResults(at stage, v *ir.Value) bool {
	if v.IsNil() && v.Bare().Op == ir.OpNil || v.Type.IsError || v.Type.IsScalar() || v.Type.Kind == ir.String {
		return false
	}
	return s.isKept(at, v) || at.via == nil && len(s.ResultsIn(v)) > 0
}

// keepsOnlyLocally reports whether the results stay in the function unless it returns them.
func (s *sequel) keepsOnlyLocally() bool {
	for keep := range s.keeps {
		if keep.IsCall() || keep.Args[0].Type.Kind == ir.Chan || keep.Op != ir.OpReturn && s.FirstState(keep.Args[0]) == nil {
			return false
		}
	}
	return true
}

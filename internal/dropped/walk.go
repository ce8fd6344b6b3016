package dropped

import (
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/turns"
)

// An ending is a way through a scope, to where it is left.
type ending struct {
	// from is the last block. The next is to, which is nil after a return.
	from, to *ir.Block
	facts    *facts
	answered bool
	// decision is the branch after which the call could no longer get a result.
	decision ir.Guard
	// jump is the block that ends with the statement that the decision leads to, if there is one.
	jump *ir.Block
	// missed is the call of a helper that came back without keeping a result.
	missed *ir.Value
}

// place returns the statement that skips, or else the one that lacks a branch.
func (e ending) place(loop *ir.Loop) ir.Place {
	switch {
	case e.to != loop.Head && e.from.Jump != ir.FallsOn:
		return e.from.StmtPlace()
	case e.jump != nil:
		return e.jump.StmtPlace()
	case e.decision.From != nil:
		return e.decision.From.StmtPlace()
	}
	return e.from.StmtPlace()
}

// A walker finds the endings of a scope.
type walker struct {
	*scope
	// open holds the blocks from whose start a result can still be kept.
	open    map[*ir.Block]bool
	seen    visits[position]
	endings []ending
}

type position struct {
	block, decided, jump *ir.Block
	answered             bool
}

// walk returns the endings of a scope, except those whose decision leaves no call unanswered.
func (s *scope) walk() []ending {
	w := walker{scope: s, open: map[*ir.Block]bool{}, seen: visits[position]{}}
	for v := range s.keeps {
		w.markOpen(v.Block)
	}
	start := s.blocks[0]
	if s.loop != nil {
		start = s.loop.Body
	}
	w.run(start, 0, ending{})
	return w.endings
}

func (w *walker) markOpen(b *ir.Block) {
	if !w.open[b] && w.includes(b) {
		w.open[b] = true
		for _, pred := range b.Preds {
			w.markOpen(pred)
		}
	}
}

// run follows a path from the value of b with the given index.
func (w *walker) run(b *ir.Block, index int, e ending) {
	for i, v := range b.Values[index:] {
		helper, keeps := w.keeps[v]
		if keeps && helper != nil && !e.answered {
			w.runHelper(v, helper, index+i+1, e)
			return
		}
		if keeps {
			e.answered, e.decision, e.jump, e.missed = true, ir.Guard{}, nil, nil
		} else if e.decision.From != nil && w.handsOver(v) {
			return
		}
	}
	if e.from = b; b.Jump != ir.FallsOn && e.jump == nil && e.decision.From != nil &&
		e.decision.From.Func == b.Func && e.decision.From.Stmt.Contains(b.Stmt) {
		e.jump = b
	}
	if b.Jump == ir.Return && w.seen.admit(position{b, e.decision.From, b, e.answered}, e.facts) {
		w.endings = append(w.endings, e)
	}
	for _, next := range b.Succs {
		w.follow(b, next, e)
	}
}

func (w *walker) runHelper(call *ir.Value, helper *scope, resume int, e ending) {
	if len(helper.endings) == 0 { // each is excused, but the way on may still leave the loop
		w.run(call.Block, resume, ending{facts: e.facts, answered: true})
	}
	for _, inner := range helper.endings {
		ret := returnOf(inner.from)
		if ret == nil {
			continue
		}
		after := ending{facts: e.facts.then(inner.facts), answered: inner.answered}
		if _, direct := w.SoleCallee(call); direct && !call.Is(ir.Spawned) {
			after.facts = after.facts.returned(call, ret)
		} else if w.fails(ret, inner.facts) {
			continue // the error ends the whole group
		}
		if !inner.answered {
			after.decision, after.jump, after.missed = inner.decision, inner.jump, call
		}
		if w.seen.admit(position{nil, after.decision.From, call.Block, after.answered}, after.facts) {
			w.run(call.Block, resume, after)
		}
	}
}

func (w *walker) follow(b, next *ir.Block, e ending) {
	var feasible bool
	if e.facts, feasible = w.cross(e.facts, b, next); !feasible {
		return
	}
	if g := b.Edge(next); g.Cond != nil {
		v, _ := subject(g)
		call, _ := v.Producer()
		switch {
		case w.deniesCall(g):
			return
		case e.answered || w.open[next]:
		case w.open[g.Other()] && (e.decision.From == nil || e.missed != nil):
			if g = w.blame(g); g.From == nil || w.excuses(g) {
				return
			}
			e.decision, e.jump, e.missed = g, nil, nil
		case call != nil && call == e.missed:
			e.decision, e.jump = g, nil
		}
	}
	if !w.includes(next) {
		if e.to = next; e.answered || e.decision.From != nil {
			w.endings = append(w.endings, e)
		}
	} else if w.seen.admit(position{next, e.decision.From, e.jump, e.answered}, e.facts) {
		w.run(next, 0, e)
	}
}

// blame returns the guard to hold responsible for a decision. When an inner loop runs out,
// that is the test by which it looks for the tool or for a success; if it has none, there is no such guard.
func (w *walker) blame(g ir.Guard) ir.Guard {
	if !turns.IsLoopHead(g.From) {
		return g
	}
	for _, b := range turns.BlocksOf(g.From.Loop) {
		for _, v := range b.Values {
			if _, keeps := w.keeps[v]; !keeps {
				continue
			}
			for test := range b.NearGuards {
				tested, _ := subject(test)
				if test.From != g.From && g.From.Loop.Contains(test.From) && (tested.Type.IsError || w.comparesName(test)) {
					return ir.Guard{Cond: test.Cond, Holds: !test.Holds, From: test.From}
				}
			}
		}
	}
	return ir.Guard{}
}

func returnOf(b *ir.Block) *ir.Value {
	for _, v := range b.Values {
		if v.Op == ir.OpReturn {
			return v
		}
	}
	return nil
}

// fails reports whether a return may carry an error on a path.
func (f *finder) fails(ret *ir.Value, k *facts) bool {
	i := ret.Func().ErrorResult()
	if i < 0 {
		return false
	}
	set, known := f.isSet(ret.Args[i], k)
	return set || !known && !f.isRequestsError(ret.Args[i])
}

func (f *finder) isRequestsError(err *ir.Value) bool {
	call, _ := err.Producer()
	return call != nil && f.AsksNext(call)
}

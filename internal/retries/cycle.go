package retries

import (
	"slices"
	"sync"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// A cycle is a way for control to come back in one function: a loop, a goto, or a call of the function itself.
type cycle struct {
	head  *ir.Block
	loop  *ir.Loop
	jump  *ir.Block // ends with the goto
	again *ir.Value // the recursive call
}

func (c cycle) place() ir.Place {
	switch {
	case c.loop != nil:
		return c.loop.Place()
	case c.jump != nil:
		return c.jump.StmtPlace()
	}
	return c.again.Place()
}

// contains relies on blocks being numbered in the order of the source.
func (c cycle) contains(b *ir.Block) bool {
	if c.loop != nil {
		return c.loop.Contains(b)
	}
	return b.Index >= c.head.Index
}

// checkCycles finds the retries that fn spells out.
func (f *finder) checkCycles(fn *ir.Func) {
	var jumps []cycle
	for _, b := range fn.Blocks {
		if b.Jump == ir.Goto && b.Succs[0].Index <= b.Index && len(jumps) < maxOperations {
			jumps = append(jumps, cycle{head: b.Succs[0], jump: b})
		}
	}
	for call := range fn.Values {
		if !call.IsCall() {
			continue
		}
		if site, _ := f.SoleCallee(call); site.Callee == fn && !f.throughInterface(call) && len(jumps) < maxOperations {
			jumps = append(jumps, cycle{head: fn.Blocks[0], again: call})
		}
	}
	if len(jumps) == 0 && len(fn.Loops) == 0 {
		return
	}
	var order []cycle
	repeated, tried := map[cycle][]*ir.Value{}, map[cycle]int{}
	for call := range fn.Values {
		if call.Block.Loop == nil && len(jumps) == 0 || !f.isOperation(call) && !f.givesVerdict(call) {
			continue
		}
		for _, c := range cyclesAround(call, jumps) {
			if c.loop != nil && (rangesOverItems(c.loop) || c.loop.Over != nil && c.loop.Over.IsConst("1")) {
				break
			}
			if tried[c]++; tried[c] > maxOperations {
				break
			}
			_, t := f.attemptAt(call, c.sequel(call)).failure()
			if !t.repeats {
				continue
			}
			if !(round{t.scenario, call, c, nil}).changesInput() {
				if repeated[c] = append(repeated[c], call); len(repeated[c]) == 1 {
					order = append(order, c)
				}
			}
			if c.loop != nil {
				break
			}
		}
	}
	for _, c := range order {
		f.checkCycle(c, repeated[c])
	}
}

// rangesOverItems reports whether each round of a loop has an element of its own, other than a delay or a tick.
func rangesOverItems(loop *ir.Loop) bool {
	isItem := func(v *ir.Value) bool {
		return v.Type.Kind != ir.Number && !isTime(v.Type) && !v.Type.IsError && len(v.Uses) > 0
	}
	if advance := loop.Head.Cond; advance != nil && advance.Op == ir.OpCall && advance.Callee.Name == "Next" && len(advance.Args) > 0 {
		// A stream or cursor, whose element is fetched by another call.
		return slices.ContainsFunc(loop.Body.Values, func(v *ir.Value) bool {
			return v.Op == ir.OpCall && len(v.Args) == 1 && v.Args[0] == advance.Args[0] && isItem(v)
		})
	}
	return loop.Over != nil && slices.ContainsFunc(loop.Body.Values, func(v *ir.Value) bool {
		return v.Op == ir.OpNext && v.Args[0] == loop.Over && isItem(v)
	})
}

// throughInterface reports whether a call may as well be a decorator's call of what it wraps.
func (f *finder) throughInterface(call *ir.Value) bool {
	return call.Op == ir.OpCall && flow.IsDispatcher(f.Target(call)) || calledParam(call) != nil
}

// cyclesAround returns the cycles that may bring control back to a call, innermost first.
func cyclesAround(call *ir.Value, jumps []cycle) []cycle {
	var cycles []cycle
	for loop := call.Block.Loop; loop != nil; loop = loop.Parent {
		cycles = append(cycles, cycle{head: loop.Head, loop: loop})
	}
	for _, c := range jumps {
		if c.contains(call.Block) && (c.again == nil || c.again.ID > call.ID) {
			cycles = append(cycles, c)
		}
	}
	slices.SortStableFunc(cycles, func(a, b cycle) int { return int(b.head.Index - a.head.Index) })
	return cycles
}

// sequel follows control from a call to the end of the round, and from the start of the next to the call.
func (c cycle) sequel(call *ir.Value) sequel {
	return func(s *scenario, results []fact) verdict {
		w := s.after(call, results)
		var exits []exit
		if c.again != nil {
			w.run(call.Block, nil, func(b *ir.Block) bool { return b == c.again.Block })
			if _, reached := w.open[c.again.Block]; reached {
				next := s.newWalk()
				for _, param := range c.head.Func.Params {
					next.facts[param] = w.carried(c.passed(param))
				}
				exits = append(exits, exit{edge{from: c.again.Block}, c.approach(next, call)})
			}
			return w.conclude(exits)
		}
		w.run(call.Block, func(b *ir.Block) bool { return b != c.head && c.contains(b) }, nil)
		for i, pred := range c.head.Preds {
			if !slices.Contains(w.open[pred], c.head) || c.jump != nil && pred != c.jump {
				continue
			}
			next := s.newWalk()
			for _, phi := range c.head.Values {
				if phi.Op == ir.OpPhi {
					next.facts[phi] = w.carried(phi.Args[i])
				}
			}
			exits = append(exits, exit{edge{pred, c.head}, c.approach(next, call)})
		}
		return w.conclude(exits)
	}
}

// carried returns the fact of a value that goes into the next round. A flag that let this round begin still would.
func (w *walk) carried(v *ir.Value) fact {
	a := w.eval(v)
	if a.known == unknown && !a.telling && v.Type.Kind == ir.Bool {
		for g := range w.blocks[0].NearGuards {
			if cond, holds := g.Plain(); cond == v {
				return truth(holds)
			}
		}
	}
	return a
}

// passed returns what the recursive call passes for a parameter.
func (c cycle) passed(param *ir.Value) *ir.Value {
	return c.again.Args[len(c.again.Args)-len(c.head.Func.Params)+int(param.Index)]
}

// approach walks from the start of a round to the call.
func (c cycle) approach(w *walk, call *ir.Value) verdict {
	w.run(c.head, c.contains, func(b *ir.Block) bool { return b == call.Block })
	if _, reached := w.open[call.Block]; !reached {
		return verdict{}
	}
	return w.conclude([]exit{{edge{from: call.Block}, verdict{repeats: true, limited: hasDeadline(call, c)}}})
}

// hasDeadline reports whether a call's context is given a deadline for all the rounds together.
func hasDeadline(call *ir.Value, c cycle) bool {
	return slices.ContainsFunc(call.Args, func(arg *ir.Value) bool {
		maker, _ := arg.Producer()
		return maker != nil && (maker.Calls("context.WithTimeout") || maker.Calls("context.WithDeadline")) && !c.contains(maker.Block)
	})
}

// checkCycle judges a cycle that repeats the calls, unchanged, when they fail.
func (f *finder) checkCycle(c cycle, calls []*ir.Value) {
	fn := c.head.Func
	own := f.placed(f.judgeCycle(c, calls, nil), fn)
	if own.Flaw == notRetried {
		return
	}
	// A helper is as good as what its callers hand it: the operation, and perhaps the gate.
	var uses []Retry
	isGated := sync.OnceValue(func() bool { return f.isGatedForAll(c, calls) })
	for _, site := range f.Callers(fn) {
		given := f.givenBy(site)
		if len(given) == 0 || site.Call.Func() == fn {
			continue
		}
		use := f.placed(f.judgeCycle(c, calls, given), site.Call.Func())
		if use.Subject <= UnderHandler && (waits(site.Call) || detaches(site.Call)) || f.supervises(site.Call) {
			continue
		}
		uses = append(uses, use)
		if use.isFaulty() && use.Flaw != Unbounded && isGated() {
			use.Helper, use.At, use.Call = new(use.At), site.Call.Place(), nil
			f.add(use)
			own.Flaw = Sound
		}
	}
	if own.Flaw != Sound && len(uses) > 0 && calledParam(own.Call) != nil {
		own = worst(uses)
	}
	f.add(own)
}

// isGatedForAll reports whether a cycle has a gate that names nothing permanent, so long as no caller defeats it.
func (f *finder) isGatedForAll(c cycle, calls []*ir.Value) bool {
	return slices.ContainsFunc(calls, func(call *ir.Value) bool {
		flaw := f.attemptAt(call, c.sequel(call)).judgeCall(ToolExecution).Flaw
		return flaw == Sound || flaw == Unbounded
	})
}

// givenBy returns the facts of a helper's parameters at one call, if that hands it a function or settings.
func (f *finder) givenBy(site flow.Site) map[*ir.Value]fact {
	given := map[*ir.Value]fact{}
	w := f.newScenario(nil).newWalk()
	for _, param := range site.Callee.Params {
		switch arg := site.Arg(param).Bare(); {
		case arg.Op == ir.OpNew && arg.Type.Kind == ir.Struct && arg.Is(ir.Literal), arg.Op == ir.OpConst && arg.Type.Kind == ir.Bool:
			given[param] = w.eval(arg)
		case param.Type.Kind == ir.Function && arg.Op == ir.OpNil:
			given[param] = fact{known: absent}
		case param.Type.Kind == ir.Function:
			given[param] = fact{known: present, origin: arg, scope: w}
		}
	}
	return given
}

func (f *finder) judgeCycle(c cycle, calls []*ir.Value, given map[*ir.Value]fact) Retry {
	var steps []Retry
	for _, call := range calls {
		a := f.attemptAt(call, c.sequel(call))
		a.given = given
		ok := a.try(success, nil)
		// Only a conversation goes on after a success, and then it is the model's answer that ends it.
		converses := f.isOperation(call) && f.AsksModel(call) && calledParam(call) == nil
		a.byVerdict = ok.repeats && !converses && f.givesVerdict(call)
		if ok.steps >= maxSteps || ok.repeats && (!ok.gated || isPeriodic(ok.trail) || !f.AsksModel(call) && !a.byVerdict) {
			continue
		}
		r := a.judge()
		if r.isFaulty() && (f.supervises(call) || r.Subject == Unrelated && c.isPatient()) {
			r.Flaw = Sound
		}
		if r.At, r.Call = c.place(), call; !ok.repeats || r.Subject == ModelRequest || a.byVerdict {
			steps = append(steps, r)
		}
	}
	return together(steps)
}

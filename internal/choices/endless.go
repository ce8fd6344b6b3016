package choices

import (
	"iter"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// An Endless is a choice that forces a call on every turn of a loop that waits for a turn without one.
type Endless struct {
	Choice *Choice
	Loop   ir.Place
	// Exit is the way out that is never taken. It is nil in a library's loop.
	Exit *ir.Block
}

// Endless returns the choices that keep a loop from ending.
func (cs *Choices) Endless() []Endless {
	if !slices.ContainsFunc(cs.All, (*Choice).Forces) {
		return nil
	}
	f := endlessFinder{Choices: cs, exits: map[loopKey]*wait{}}
	for v := range cs.code.Values(ir.OpCall, ir.OpCallValue) {
		if runner, stepwise := runnerOf(v); runner != nil {
			f.checkRunner(v, runner, stepwise)
		} else if cs.isRequest(v) && slices.ContainsFunc(cs.readRequest(v, scope{}).found, (*Choice).Forces) {
			f.climbed = map[*ir.Func]bool{}
			f.checkLoopsAround([]*ir.Value{v}, scope{})
		}
	}
	return f.found
}

type endlessFinder struct {
	*Choices
	exits   map[loopKey]*wait
	climbed map[*ir.Func]bool // the wrappers of the request in hand whose callers have been looked at
	found   []Endless
}

type loopKey struct {
	turns turns
	mode  sdk.Mode
}

// checkLoopsAround looks at the loops around the last of a chain of calls, of which the first is a request.
func (f *endlessFinder) checkLoopsAround(chain []*ir.Value, within scope) {
	call := chain[len(chain)-1]
	fn := call.Func()
	for _, t := range f.turnsAround(call) {
		if exit := f.waitingExit(t, sdk.Forced); exit != nil {
			if f.isTurn(call, t, exit.test) {
				f.checkTurns(t, chain, within)
			}
			return
		}
	}
	if f.climbed[fn] || f.hasRequestBeside(call) {
		return
	}
	f.climbed[fn] = true
	for _, site := range f.code.Callers(fn) {
		f.checkLoopsAround(append(slices.Clip(chain), site.Call), f.through(within, site))
	}
}

func (f *endlessFinder) checkTurns(t turns, chain []*ir.Value, within scope) {
	forced := f.alwaysForced(chain, within)
	for _, c := range forced {
		if exit := f.waitingExit(t, c.Mode); exit != nil && !f.revises(t.fn(), forced) && !f.revises(chain[0].Func(), forced) {
			f.found = append(f.found, Endless{c, t.place(), exit.block})
		}
	}
}

func (f *endlessFinder) waitingExit(t turns, mode sdk.Mode) *wait {
	key := loopKey{t, mode}
	if _, known := f.exits[key]; !known {
		f.exits[key] = (&turnLoop{Choices: f.Choices, turns: t, forced: mode}).waitingExit()
	}
	return f.exits[key]
}

// isTurn reports whether a call makes the request whose reply is tested for calls, and not one on the side.
func (cs *Choices) isTurn(call *ir.Value, t turns, test *ir.Value) bool {
	if t.isPerItem(call.Block) || t.Loop != nil && !call.Block.Reaches(t.Head, t.contains) {
		return false
	}
	others := slices.Collect(cs.requestsBeside(call, t))
	inputs := slices.Collect(cs.code.Inputs(test, cs.asks))
	isInput := func(v *ir.Value) bool { return slices.Contains(inputs, v) }
	return len(others) == 0 || isInput(call) && !slices.ContainsFunc(others, isInput)
}

// asks reports whether v makes a request, be it through one of the project's interfaces that nothing implements.
func (cs *Choices) asks(v *ir.Value) bool {
	return cs.code.AsksModel(v) || v.IsCall() && cs.code.IsDynamic(v) && cs.isRequest(v)
}

func (cs *Choices) hasRequestBeside(call *ir.Value) bool {
	for range cs.requestsBeside(call, turns{}) {
		return true
	}
	return false
}

// requestsBeside yields the other requests that a turn, or with no turns a function, may make as well as call.
func (cs *Choices) requestsBeside(call *ir.Value, t turns) iter.Seq[*ir.Value] {
	sameTurn := func(b *ir.Block) bool { return t.Loop == nil || b != t.Head }
	onOnePath := func(a, b *ir.Value) bool {
		return a.Precedes(b) || b.Precedes(a) || a.Block.Reaches(b.Block, sameTurn) || b.Block.Reaches(a.Block, sameTurn)
	}
	// A call that only encodes a request by hand is followed by the one that sends it.
	sends := func(v *ir.Value) bool {
		return !cs.asks(call) && slices.Contains(slices.Collect(cs.code.Inputs(v, nil)), call)
	}
	return func(yield func(*ir.Value) bool) {
		for v := range call.Func().Values {
			other := v != call && v != t.again && cs.asks(v) && t.contains(v.Block) && !t.isPerItem(v.Block)
			if other && onOnePath(v, call) && !sends(v) && !yield(v) {
				return
			}
		}
	}
}

// alwaysForced returns the choices of the request that begins a chain of calls, each of which is all that some use of it ever sends.
func (f *endlessFinder) alwaysForced(chain []*ir.Value, within scope) []*Choice {
	var forced []*Choice
	for _, c := range f.readRequest(chain[0], within).found {
		if !c.Forces() {
			continue
		}
		r := f.readRequest(chain[0], f.narrowed(within, c.way))
		if r.onlyForces() && !r.unset && slices.ContainsFunc(r.found, func(same *Choice) bool { return same.At == c.At }) &&
			!slices.ContainsFunc(r.found, func(each *Choice) bool { return !r.always(each.way, chain...) }) {
			forced = append(forced, c)
		}
	}
	return forced
}

// revises reports whether fn, or a function that it calls, changes a choice by some other way than those given.
func (cs *Choices) revises(fn *ir.Func, known []*Choice) bool {
	for _, store := range cs.assignmentsNear(fn) {
		if slotOf(store) == sdk.NoSlot && !sdk.IsChoiceType(store.Args[0].Type) {
			continue
		}
		if !slices.ContainsFunc(known, func(c *Choice) bool { return c.way.contains(store) }) {
			return true
		}
	}
	return false
}

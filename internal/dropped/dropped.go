// Package dropped finds the tool calls that get no result although the conversation goes on.
package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// A Way is how a call comes to be left without a result.
type Way uint8

// The ways.
const (
	Skipped   Way = iota // an iteration ends without one
	Stopped              // the loop is left before the later calls
	Abandoned            // the function returns in the middle of the calls
	Picked               // one call is chosen from them
)

// A Drop is a place where calls lose their results.
type Drop struct {
	Way Way
	At  ir.Place
	// Calls is where the list of calls is written.
	Calls ir.Place
	// Result is one of the results that the other calls get.
	Result *toolcode.Result
	// Next is the request that goes out without the result, if one is in sight.
	Next *ir.Value
}

type finder struct {
	*turns.Turns
	answering map[*ir.Func]bool
	repairing map[*ir.Func]bool
	mending   map[*ir.Package]bool
	retested  map[*ir.Func]map[*ir.Value]bool
}

// Find returns the drops of a program, function by function.
func Find(t *turns.Turns) []Drop {
	f := &finder{Turns: t, answering: map[*ir.Func]bool{}, mending: map[*ir.Package]bool{}, retested: map[*ir.Func]map[*ir.Value]bool{}}
	for _, fn := range t.Answering {
		f.answering[fn] = true
	}
	var drops []Drop
	for _, fn := range t.Answering {
		t.Focus = fn
		batches := f.batchesOf(fn)
		found := append(inLoops(batches), f.picks(fn, batches)...)
		if len(found) > 0 && !f.isRepaired(fn) {
			drops = append(drops, slices.DeleteFunc(found, func(d Drop) bool {
				return (d.Way == Abandoned || d.Next == nil && d.Way != Picked) && f.mendsHistory(fn.File.Package)
			})...)
		}
	}
	return drops
}

// inLoops returns the drops of one function's batches.
func inLoops(batches []*batch) (drops []Drop) {
	for _, b := range batches {
		if !b.isCovered(batches) {
			drops = append(drops, slices.Concat(b.dropsWithin(batches), b.dropsBefore(batches), b.cut(batches))...)
		}
	}
	return drops
}

func (b *batch) drop(way Way, at ir.Place, next *ir.Value) Drop {
	return Drop{Way: way, At: at, Calls: b.list.Place(), Result: b.result, Next: next}
}

// dropsWithin returns the drops that the loop's own statements cause.
func (b *batch) dropsWithin(batches []*batch) (drops []Drop) {
	endings := b.walk()
	goesRound := slices.ContainsFunc(endings, func(e ending) bool { return e.answered && e.to == b.loop.Head })
	for _, e := range endings {
		way := Skipped
		switch leaves := e.to != b.loop.Head; {
		case e.answered && (!leaves || b.isStage || b.overOutcomes), (e.answered || b.isStage) && b.OneCall(b.loop.Head.Func):
			continue
		case e.from.Jump == ir.Goto && e.to.Index < b.loop.Head.Index:
			continue // the calls are gone through again
		case e.answered && !goesRound:
			way = Picked
		case e.to == nil:
			way = Abandoned
		case e.answered:
			way = Stopped
		}
		if b.leavesCallOut(e) || b.takesRest(e) || way == Skipped && e.to != b.loop.Head && isCancellation(e.decision) && b.isMendedAnywhere() {
			continue
		}
		if next, goesOn := b.sequel(e, batches); goesOn {
			drops = append(drops, b.drop(way, e.place(b.loop), next))
		}
	}
	return drops
}

// has reports whether some value of a function passes a test.
func has(fn *ir.Func, accept func(*ir.Value) bool) bool {
	for v := range fn.Values {
		if accept(v) {
			return true
		}
	}
	return false
}

package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A turnLoop is a loop that asks the model on each iteration.
type turnLoop struct {
	*Choices
	turns
	forced  sdk.Mode
	visited map[*ir.Value]bool // the flags being looked into
}

// A wait is a way out of a loop, with the test that opens it after a reply without calls.
type wait struct {
	block *ir.Block
	test  *ir.Value
}

// waitingExit returns the way by which the loop ends when the model calls no tool,
// if it can otherwise end only in failure or at its cap. Else it returns nil.
func (l *turnLoop) waitingExit() (waiting *wait) {
	if l.Loop != nil && l.Over != nil && l.Over.Type.Kind != ir.Number && !isRunnerStep(l.Over) {
		return nil // it goes through items, not turns
	}
	l.visited = map[*ir.Value]bool{}
	for _, b := range l.fn().Blocks {
		if !l.contains(b) || l.goesOn(b) {
			continue
		}
		leaves := slices.IndexFunc(b.Succs, func(succ *ir.Block) bool { return !l.contains(succ) })
		if leaves < 0 && b.Jump != ir.Return || returnsError(b) {
			continue
		}
		// Of the last test before the exit, any alternative may be the one that holds.
		last := b.Entries()
		if leaves >= 0 && b.Cond != nil {
			last = []ir.Guard{b.Edge(b.Succs[leaves])}
		}
		test := l.noCallsTest(b)
		if test == nil && (len(last) == 0 || slices.ContainsFunc(last, l.endsTurnOtherwise)) {
			return nil
		}
		if i := slices.IndexFunc(last, l.meansNoCalls); test == nil && i >= 0 {
			test = last[i].Cond
		}
		if waiting == nil && test != nil {
			waiting = &wait{b, test}
		}
	}
	return waiting
}

// returnsError reports whether b returns an error that is sure not to be nil.
func returnsError(b *ir.Block) bool {
	i := b.Func.ErrorResult()
	if b.Jump != ir.Return || i < 0 || len(b.Values) == 0 || b.Values[len(b.Values)-1].Op != ir.OpReturn {
		return false
	}
	err := b.Values[len(b.Values)-1].Args[i].Bare()
	isNil, known := b.Nilness(err)
	return known && !isNil || err.Op == ir.OpGlobal || err.Op == ir.OpNew && err.Is(ir.Literal) ||
		err.Op == ir.OpCall && (flow.MakesError(err.Callee) || err.Calls("context.Context.Err"))
}

// noCallsTest returns the condition by which b runs only after a reply without calls, or nil.
func (l *turnLoop) noCallsTest(b *ir.Block) *ir.Value {
	for g := range b.NearGuards {
		if l.contains(g.From) && l.meansNoCalls(g) {
			return g.Cond
		}
	}
	return nil
}

// endsTurnOtherwise reports whether a guard can hold after a sound reply that calls a tool.
func (l *turnLoop) endsTurnOtherwise(g ir.Guard) bool {
	return !l.meansNoCalls(g) && !l.meansFailure(g) && !l.meansCap(g)
}

var replyParts = words.List("choices, candidates, content, parts, output")

// meansFailure reports whether a guard holds only when there is no sound reply.
func (l *turnLoop) meansFailure(g ir.Guard) bool {
	isPart := func(v *ir.Value) bool { return v.Op == ir.OpField && replyParts.In(v.Text) }
	if v, isNil := g.NilTest(); v != nil {
		call, _ := v.Producer()
		return v.Type.IsError && !isNil || isNil && (isPart(v) || call != nil && l.code.RequestAt(call) != nil && !v.Type.IsError)
	}
	if list, empty := toolcode.LengthTest(g, 0); list != nil {
		return empty && isPart(list)
	}
	if _, y, equal := g.Comparison(); y != nil {
		return equal && y.Op == ir.OpConst && sdk.IsCutShort(y.Text)
	}
	if cond, holds := g.Plain(); cond.Op == ir.OpOK {
		return !holds && isPart(cond.Args[0].Args[0].Bare())
	}
	return g.Holds && g.Cond.Op == ir.OpSelect && g.Cond.Args[0].Calls("context.Context.Done")
}

// meansCap reports whether a guard compares the time, or the number of turns, with a limit, which the length of a list of items is not.
func (l *turnLoop) meansCap(g ir.Guard) bool {
	cond, _ := g.Plain()
	if cond.Op == ir.OpMore {
		return l.Loop != nil && g.From == l.Head
	}
	if slices.ContainsFunc(cond.Args, func(v *ir.Value) bool { return v.Calls("time.Now") || v.Calls("time.Since") }) {
		return true
	}
	return cond.Op == ir.OpBinary && !cond.Args[1].Calls("len") && slices.ContainsFunc(cond.Args, func(v *ir.Value) bool {
		if v = v.Bare(); v.Op == ir.OpBinary && v.Text == "+" {
			v = v.Args[0]
		}
		return l.counts(v)
	})
}

package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

// A turnLoop is a loop that asks the model on each iteration.
type turnLoop struct {
	*Choices
	turns
	forced  sdk.Mode
	visited map[*ir.Value]bool // the flags being looked into
}

// waitingExit returns the block by which the loop ends when the model calls no tool,
// if it can otherwise end only in failure or at its cap. Else it returns nil.
func (l *turnLoop) waitingExit() (waiting *ir.Block) {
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
		switch {
		case l.onlyWithoutCalls(b), slices.ContainsFunc(last, l.meansNoCalls) && !slices.ContainsFunc(last, l.endsTurnOtherwise):
			if waiting == nil {
				waiting = b
			}
		case len(last) == 0 || slices.ContainsFunc(last, l.endsTurnOtherwise):
			return nil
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

func (l *turnLoop) onlyWithoutCalls(b *ir.Block) bool {
	for g := range b.NearGuards {
		if l.contains(g.From) && l.meansNoCalls(g) {
			return true
		}
	}
	return false
}

// endsTurnOtherwise reports whether a guard can hold after a sound reply that calls a tool.
func (l *turnLoop) endsTurnOtherwise(g ir.Guard) bool {
	return !l.meansNoCalls(g) && !meansFailure(g) && !l.meansCap(g)
}

var replyParts = words.List("choices, candidates, content, parts, output")

func meansFailure(g ir.Guard) bool {
	if v, isNil := g.NilTest(); v != nil {
		return v.Type.IsError && !isNil || isNil && v.Op == ir.OpField && replyParts.In(v.Text)
	}
	if list, empty := emptinessTest(g); list != nil {
		return empty && list.Op == ir.OpField && replyParts.In(list.Text)
	}
	if _, y, equal := g.Comparison(); y != nil {
		return equal && y.Op == ir.OpConst && sdk.IsCutShort(y.Text)
	}
	return g.Holds && g.Cond.Op == ir.OpSelect && g.Cond.Args[0].Calls("context.Context.Done")
}

// meansCap reports whether a guard compares the number of turns with a limit, which the length of a list of items is not.
func (l *turnLoop) meansCap(g ir.Guard) bool {
	cond, _ := g.Plain()
	if cond.Op == ir.OpMore {
		return l.Loop != nil && g.From == l.Head
	}
	return cond.Op == ir.OpBinary && !cond.Args[1].Calls("len") && slices.ContainsFunc(cond.Args, func(v *ir.Value) bool {
		if v = v.Bare(); v.Op == ir.OpBinary && v.Text == "+" {
			v = v.Args[0]
		}
		return l.counts(v)
	})
}

// meansNoCalls reports whether a guard holds only after a reply without calls.
func (l *turnLoop) meansNoCalls(g ir.Guard) bool {
	if list, empty := emptinessTest(g); list != nil {
		return empty && l.hasEntryPerCall(list)
	}
	x, y, equal := g.Comparison()
	switch cond, holds := g.Plain(); {
	case cond.Op == ir.OpMore:
		return !holds && isRunnerStep(cond.Args[0])
	case cond.Op == ir.OpOK: // when a reply's first block is no call, it has none
		return !holds && l.isCall(cond.Args[0].Type) && !l.isPerItem(cond.Block)
	case cond.Op == ir.OpBinary && cond.Args[1].IsConst("0"):
		count, _, none := equation(g)
		return count != nil && none && l.countsCalls(count)
	case y == nil:
		return cond.Type.Kind == ir.Bool && l.flagMeansNoCalls(cond, holds)
	case y.Op == ir.OpNil:
		return equal && (isRunnerStep(x) || l.isCall(x.Type) || l.hasEntryPerCall(x))
	case y.Op == ir.OpConst && stopWords.In(nameOf(x)):
		calls, known := sdk.StopMeansCalls(y.Text, l.forced)
		return known && calls != equal
	}
	return false
}

var (
	stopWords = words.List("stop, finish, reason")
	callWords = words.List("tool calls, function calls, tool uses, calls")
)

func (l *turnLoop) isCall(t *ir.Type) bool {
	call := l.code.CallOf(t.Element())
	return call != nil && !call.Block
}

// hasEntryPerCall reports whether a list is the reply's calls, or gets an entry for each of them.
func (l *turnLoop) hasEntryPerCall(list *ir.Value) bool {
	if list.Op == ir.OpField && callWords.In(list.Text) {
		return true
	}
	built := false
	for n := range l.code.Identity.From(list).All {
		if v := n.Value; v.Op == ir.OpAppend && v.Type.ID == list.Type.ID {
			// Calls may be filtered by name. Results are only shared out among branches by it.
			if built = true; l.runsPerCall(v.Block, !l.isCall(list.Type)) {
				return true
			}
		}
	}
	return !built && list.Type.Kind == ir.Slice && l.isCall(list.Type)
}

// countsCalls reports whether a number goes up for each call.
func (l *turnLoop) countsCalls(count *ir.Value) bool {
	for n := range l.code.Identity.From(count).All {
		if v := n.Value; v.Op == ir.OpBinary && v.Text == "+" && l.runsPerCall(v.Block, false) {
			return true
		}
	}
	return false
}

// runsPerCall reports whether b runs for each call of a reply, or if branches is set, for some.
func (l *turnLoop) runsPerCall(b *ir.Block, branches bool) bool {
	for g := range b.NearGuards {
		if l.selectsCalls(g) {
			return true
		}
		if !branches && !testsError(g) {
			return false
		}
	}
	return false
}

func (l *turnLoop) selectsCalls(g ir.Guard) bool {
	if x, y, equal := g.Comparison(); y != nil {
		return equal && y.Op == ir.OpConst && sdk.IsCallBlockType(y.Text) || !equal && y.Op == ir.OpNil && l.isCall(x.Type)
	}
	cond, holds := g.Plain()
	return holds && (cond.Op == ir.OpMore || cond.Op == ir.OpOK) && l.isCall(cond.Args[0].Type)
}

// flagMeansNoCalls reports whether a variable or a helper's result has the given value only after a reply without calls:
// it is given that value only then, or the other for each call.
func (l *turnLoop) flagMeansNoCalls(flag *ir.Value, value bool) bool {
	if l.visited[flag] {
		return false
	}
	l.visited[flag] = true
	defer delete(l.visited, flag)
	witnessed, overruled, stray := false, false, false
	w := walker{Choices: l.Choices}
	w.sources(flag, nil, func(source *step) {
		switch v := source.value; {
		case v.Op != ir.OpConst:
			means := v != flag && l.meansNoCalls(ir.Guard{Cond: v, Holds: value})
			witnessed, w.unknown = witnessed || means, w.unknown || !means
		case (v.Text == "true") != value:
			overruled = overruled || l.runsPerCall(v.Block, false)
		case l.onlyWithoutCalls(v.Block):
			witnessed = true
		case l.contains(v.Block) || v.Func() != l.fn():
			stray = true
			w.unknown = w.unknown || l.runsPerCall(v.Block, true)
		}
	})
	return !w.unknown && (overruled || witnessed && !stray)
}

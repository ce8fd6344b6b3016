package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// meansNoCalls reports whether a guard holds only after a reply without calls.
func (l *turnLoop) meansNoCalls(g ir.Guard) bool {
	if list, empty := toolcode.LengthTest(g, 0); list != nil {
		return empty && l.hasEntryPerCall(list)
	}
	x, y, equal := g.Comparison()
	switch cond, holds := g.Plain(); {
	case cond.Op == ir.OpMore:
		return !holds && isRunnerStep(cond.Args[0])
	case l.soleResult(cond) != nil:
		return l.meansNoCalls(ir.Guard{Cond: l.soleResult(cond), Holds: holds})
	case cond.Calls("slices.ContainsFunc"):
		tests := l.code.FuncsOf(cond.Args[1])
		return !holds && len(tests) == 1 && len(tests[0].Returns) == 1 && l.selectsCalls(ir.Guard{Cond: tests[0].Returns[0].Args[0], Holds: true})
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
	var appends []*ir.Block
	for n := range l.code.Identity.From(list).All {
		if v := n.Value; v.Op == ir.OpAppend && v.Type.ID == list.Type.ID {
			appends = append(appends, v.Block)
		}
	}
	if len(appends) == 0 {
		return list.Type.Kind == ir.Slice && l.isCall(list.Type)
	}
	// Calls may be filtered by name. Results are only shared out among branches by it.
	return slices.ContainsFunc(appends, func(b *ir.Block) bool {
		return l.runsPerCall(b, !l.isCall(list.Type)) && !l.exemptsTool(b.Loop, appends)
	})
}

// exemptsTool reports whether, in a loop over calls, those of some named tool get to none of the blocks.
func (l *turnLoop) exemptsTool(calls *ir.Loop, blocks []*ir.Block) bool {
	if calls == nil {
		return false
	}
	avoids := func(b *ir.Block) bool { return calls.Contains(b) && !slices.Contains(blocks, b) }
	for _, b := range calls.Head.Func.Blocks {
		if !calls.Contains(b) || b.Cond == nil {
			continue
		}
		for _, succ := range b.Succs {
			x, y, equal := b.Edge(succ).Comparison()
			if equal && y.Op == ir.OpConst && l.code.PartRead(x) == toolcode.CallName && (succ == calls.Head || avoids(succ) && succ.Reaches(calls.Head, avoids)) {
				return true
			}
		}
	}
	return false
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
		case l.noCallsTest(v.Block) != nil:
			witnessed = true
		case l.contains(v.Block) || v.Func() != l.fn():
			stray = true
			w.unknown = w.unknown || l.runsPerCall(v.Block, true)
		}
	})
	return !w.unknown && (overruled || witnessed && !stray)
}

// soleResult returns the call of a dependency whose result a helper always returns, or nil.
func (l *turnLoop) soleResult(call *ir.Value) *ir.Value {
	site, sole := l.code.SoleCallee(call)
	if !sole || len(site.Callee.Returns) != 1 || len(site.Callee.Results) != 1 {
		return nil
	}
	if result := site.Callee.Returns[0].Args[0]; result.Op == ir.OpCall && l.code.Target(result) == nil {
		return result
	}
	return nil
}

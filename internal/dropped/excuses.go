package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
	"github.com/toolvet/toolvet/internal/words"
)

// excuses reports whether a branch that leads to no result leaves no call unanswered.
func (s *scope) excuses(g ir.Guard) bool {
	v := tested(g)
	if s.overOutcomes {
		return v.Op != ir.OpField || !v.Type.IsError && !failureWords.In(v.Text)
	}
	answeredElsewhere := s.testsID(g) || s.testsProgress(g) || s.choosesMode(g)
	neverTaken := s.repeatsSelection(g) || s.exhaustsEnum(g) || s.countsContent(g) || isEncoding(v)
	return s.testsKind(g) || answeredElsewhere || neverTaken
}

var progressWords = words.List("state, status, done, completed, finished, answered, executed, result")

// elsewhereWords mark a tool whose calls another party answers.
var elsewhereWords = words.List("external, client side, frontend, provider executed, server side")

// testsProgress reports whether a guard asks a record of the call how far that has come, as code does that answers the rest.
func (s *scope) testsProgress(g ir.Guard) bool {
	v := tested(g)
	if v.Op != ir.OpField {
		return false
	}
	record := v.Args[0].Bare()
	return elsewhereWords.In(v.Text) || progressWords.In(v.Text) && (s.isSubject(record) || record.Op == ir.OpIndex && s.IsCallID(record.Args[1]))
}

// exhaustsEnum reports whether a guard fails the last of several tests of an enumeration, which has no other value.
func (s *scope) exhaustsEnum(g ir.Guard) bool {
	x, y, equal := g.Comparison()
	if x == nil || equal || y.Op != ir.OpConst || x.Type.Pkg == "" || s.PartRead(x) != toolcode.NoPart {
		return false
	}
	cases := []string{y.Text}
	for earlier := range g.From.NearGuards {
		if u, v, equal := earlier.Comparison(); u != nil && !equal && turns.SameExpr(u, x) {
			cases = append(cases, v.Text)
		}
	}
	if values, only := s.Constants(x); only {
		return !slices.ContainsFunc(values, func(v *ir.Value) bool { return !slices.Contains(cases, v.Text) })
	}
	return len(cases) > 1
}

// countsContent reports whether a guard only makes sure that a result which is built step by step has content.
func (s *scope) countsContent(g ir.Guard) bool {
	v := tested(g)
	return v.Op == ir.OpField && v.Type.Kind == ir.Slice && flow.Root(v).Op == ir.OpNew && len(s.ResultsIn(flow.Root(v))) > 0
}

var failureWords = words.List("error, err, failed, ok, success")

// isEncoding reports whether v is the error of encoding a value, which does not happen.
func isEncoding(v *ir.Value) bool {
	call, _ := v.Producer()
	return call != nil && call.Op == ir.OpCall && encodingVerbs.Begins(call.Callee.Name)
}

var encodingVerbs = words.List("marshal")

// testsID reports whether a guard asks about the call's id, as one does that skips the calls answered already.
func (s *scope) testsID(g ir.Guard) bool {
	cond, _ := g.Plain()
	for v := range s.Inputs(cond, func(v *ir.Value) bool { return s.isSubject(v) || s.isOutside(v) || toolcode.DoesWork(v) }) {
		var operands []*ir.Value
		switch {
		case v.Op == ir.OpIndex && !fetches(v):
			operands = v.Args[1:]
		case v.Op == ir.OpBinary && v.Type.Kind == ir.Bool, v.Op == ir.OpCall && (v.Callee.Pkg == "strings" || membershipWords.In(v.Callee.Name)):
			operands = v.Args
		}
		if slices.ContainsFunc(operands, s.IsCallID) {
			return true
		}
	}
	return false
}

var membershipWords = words.List("contains, has, have, index, seen, answered, done, exists, already, completed, processed, handled, pending, resolved, load")

// fetches reports whether a look-up is made for what it finds, and not only to see whether there is something.
func fetches(lookUp *ir.Value) bool {
	reads := func(use *ir.Value) bool { return use.Op != ir.OpOK && use.Op != ir.OpBinary }
	return lookUp.Type.IsError || lookUp.Type.Kind != ir.Bool && slices.ContainsFunc(lookUp.Uses, reads)
}

// comparesName reports whether a guard compares the call's name with something.
func (s *scope) comparesName(g ir.Guard) bool {
	x, y, _ := g.Comparison()
	return x != nil && (s.PartRead(toolcode.Unwrapped(x)) == toolcode.CallName || s.PartRead(toolcode.Unwrapped(y)) == toolcode.CallName)
}

// choosesMode reports whether a guard, the same for every call, chooses another way to answer or tests for a missing part.
func (s *scope) choosesMode(g ir.Guard) bool {
	varies := func(v *ir.Value) bool {
		return s.isSubject(v) || v.IsCall() && !v.Calls("len") && s.contains(v) || v.Op == ir.OpPhi && s.contains(v) || v.Op == ir.OpSelect ||
			turns.IsElement(v) && s.contains(v) || v.Op == ir.OpNext
	}
	if s.takes(g.Cond, varies) {
		return false
	}
	if v, _ := g.NilTest(); v != nil || s.loop == nil {
		return true
	}
	return slices.ContainsFunc(s.Within(s.loop), func(a *turns.Addition) bool {
		return g.Taken().Dominates(a.At.Block) && len(g.Taken().Preds) == 1 && !a.At.Is(ir.Packed)
	})
}

// repeatsSelection reports whether a guard asks again what was asked when the calls were put in their list.
func (s *scope) repeatsSelection(g ir.Guard) bool {
	question := questionOf(g)
	if s.loop == nil || question == "" {
		return false
	}
	for n := range turns.Bounded(s.Identity.From(s.subjects[0].Args[0]).All) {
		if n.Value.Op != ir.OpAppend || n.Value.Block.Loop == nil {
			continue
		}
		for earlier := range n.Value.Block.NearGuards {
			if earlier.From != g.From && questionOf(earlier) == question {
				return true
			}
		}
	}
	return false
}

// handsOver reports whether v puts the whole call where other code may answer it.
func (s *scope) handsOver(v *ir.Value) bool {
	var operands []*ir.Value
	switch {
	case v.Op == ir.OpAppend && len(s.Of(v)) > 0 && s.Of(v)[0].IsMessage():
	case v.Op == ir.OpAppend:
		operands = v.Args[1].Elements()
	case v.Op == ir.OpStore && v.Is(ir.Literal) && !v.Args[0].Is(ir.Packed) && s.CallOf(v.Args[0].Type.Element()) != nil && v.Args[0].Type.Kind == ir.Slice:
		operands = v.Args[1:2] // it begins another list of calls
	case v.Op == ir.OpStore && !s.contains(flow.Root(v.Args[0])), v.Op == ir.OpReturn && s.loop != nil:
		operands = v.Args
	}
	return slices.ContainsFunc(operands, func(operand *ir.Value) bool {
		if operand = operand.Bare(); operand.Op == ir.OpNew && operand.Is(ir.Literal) && !operand.Type.IsError {
			for store := range operand.Stores {
				if s.IsCall(store.Args[1]) || s.IsCallID(store.Args[1]) && v.Op != ir.OpAppend {
					return true
				}
			}
		}
		return s.IsCall(operand) && s.isAboutCall(operand)
	})
}

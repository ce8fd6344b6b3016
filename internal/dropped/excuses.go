package dropped

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
	"github.com/toolvet/toolvet/internal/words"
)

// excuses reports whether a branch that leads to no result leaves no call unanswered.
func (s *scope) excuses(g ir.Guard) bool {
	v, _ := subject(g)
	if s.overOutcomes {
		v = tested(g)
		return v.Op != ir.OpField || !v.Type.IsError && !failureWords.In(v.Text)
	}
	return s.testsKind(g) || s.testsID(g) || s.choosesMode(g) || s.repeatsSelection(g) || isEncoding(v) || s.countsContent(g) || s.exhaustsEnum(g) || s.testsProgress(g)
}

var progressWords = words.List("state, status, done, completed, finished, answered, executed, result")

// testsProgress reports whether a guard asks a record of the call how far that has come, as code does that answers the rest.
func (s *scope) testsProgress(g ir.Guard) bool {
	v := tested(g)
	return v.Op == ir.OpField && s.isSubject(v.Args[0].Bare()) && progressWords.In(v.Text)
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

// tested returns the value that a guard compares with a constant or nil, or whose truth or type it tests.
func tested(g ir.Guard) *ir.Value {
	v, _ := g.Plain()
	if v.Op == ir.OpBinary && (v.Args[1].Op == ir.OpConst || v.Args[1].Op == ir.OpNil) {
		v = v.Args[0]
	} else if x, y, _ := g.Comparison(); x != nil && y.Op == ir.OpConst {
		v = x
	}
	for v = toolcode.Unwrapped(v); v.Op == ir.OpOK || v.Op == ir.OpAssert || v.Calls("len"); {
		v = toolcode.Unwrapped(v.Args[0])
	}
	return v
}

// member returns the name of the field, key or getter that v reads.
func member(v *ir.Value) string {
	switch {
	case v.Op == ir.OpField, v.Op == ir.OpIndex:
		return v.Key()
	case v.Op == ir.OpCall && len(v.Args) == 1:
		return v.Callee.Name
	}
	return ""
}

// isBlock reports whether v is a call or a block, or the part of a call that has its name.
func (s *scope) isBlock(v *ir.Value) bool {
	v = v.Bare()
	if v.Op == ir.OpAssert && v.Type.Kind == ir.Map || v.Op != ir.OpCall && strings.EqualFold(member(v), "function") || v.Op == ir.OpIndex && sdk.NamesCall(v.Key()) {
		return s.isBlock(v.Args[0])
	}
	return s.CallOf(v.Type) != nil || s.isSubject(v) && v.Op != ir.OpParam && isUntyped(v.Type) || s.IsView(v) && s.isBlock(v.Args[0])
}

// testsKind reports whether a guard tells calls from other blocks, or from calls that are not the program's to answer.
func (s *scope) testsKind(g ir.Guard) bool {
	v := tested(g)
	if s.isBlock(v) {
		return true
	}
	if call, _ := v.Producer(); call != nil {
		// As in call, ok := asToolUse(block).
		_, name := toolcode.CalledName(call)
		converts := slices.ContainsFunc(call.Results(), func(v *ir.Value) bool { return s.CallOf(v.Type) != nil })
		return slices.ContainsFunc(call.Args, s.isBlock) && !v.Type.IsError && (converts || kindQuestions.Begins(name))
	}
	name := member(v)
	if name == "" || !s.isBlock(v.Args[0]) {
		return false
	}
	if _, y, _ := g.Comparison(); y != nil && y.Op == ir.OpConst && y.Text != "" && (y.Text != "0" || v.Type.Kind == ir.Number) {
		return sdk.NamesKind(name)
	}
	if cond, _ := g.Plain(); cond.Op == ir.OpBinary && cond.Args[1].Op != ir.OpConst && cond.Args[1].Op != ir.OpNil {
		return false
	}
	return s.PartRead(v) != toolcode.CallArguments && (v.Op == ir.OpField || sdk.NamesProse(name) || sdk.NamesCallMember(name))
}

var kindQuestions = words.List("is tool use, is tool call, is tool request, is function call, is call, is text, get type, type, kind")

// deniesCall reports whether a guard shows that the block in hand is no call.
func (s *scope) deniesCall(g ir.Guard) bool {
	if !s.testsKind(g) {
		return false
	}
	if sdk.NamesProse(member(tested(g))) {
		if x, _, equal := g.Comparison(); x != nil {
			return !equal
		}
		_, holds := g.Plain()
		return holds
	}
	for v := range s.keeps {
		if !turns.Excludes(g, v.Block) {
			return false
		}
	}
	return len(s.keeps) > 0
}

// testsID reports whether a guard asks about the call's id, as one does that skips the calls answered already.
func (s *scope) testsID(g ir.Guard) bool {
	cond, _ := g.Plain()
	for v := range s.Inputs(cond, func(v *ir.Value) bool { return s.isSubject(v) || s.isOutside(v) || toolcode.DoesWork(v) }) {
		var operands []*ir.Value
		switch {
		case v.Op == ir.OpIndex && !fetches(v):
			operands = v.Args[1:]
		case v.Op == ir.OpBinary && v.Type.Kind == ir.Bool, v.Op == ir.OpCall && membershipWords.In(v.Callee.Name):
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
	return lookUp.Type.IsError || lookUp.Type.Kind != ir.Bool && slices.ContainsFunc(lookUp.Uses, func(use *ir.Value) bool { return use.Op != ir.OpOK && use.Op != ir.OpBinary })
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
	if s.loop == nil {
		return false
	}
	question := questionOf(g)
	for n := range s.Identity.From(s.subjects[0].Args[0]).All {
		if n.Value.Op != ir.OpAppend || n.Value.Block.Loop == nil || question == "" {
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

// questionOf names the function or table that a guard consults, or returns "".
func questionOf(g ir.Guard) string {
	v := tested(g)
	if call, _ := v.Producer(); call != nil && call.Op == ir.OpCall {
		return call.Callee.Key
	}
	if v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map {
		return v.Args[0].Type.ID + v.Args[0].Text
	}
	return ""
}

// handsOver reports whether v puts the whole call where other code may answer it.
func (s *scope) handsOver(v *ir.Value) bool {
	var operands []*ir.Value
	switch {
	case v.Op == ir.OpAppend && len(s.Of(v)) > 0 && s.Of(v)[0].IsMessage():
	case v.Op == ir.OpAppend:
		operands = v.Args[1].Elements()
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

// isUntyped reports whether a type leaves open what its values are, as that of a decoded block does.
func isUntyped(t *ir.Type) bool { return t.Kind == ir.Map || t.Kind == ir.Any }

package dropped

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
	"github.com/toolvet/toolvet/internal/words"
)

// isBlock reports whether v is a call or a block, or the part of a call that has its name.
func (s *scope) isBlock(v *ir.Value) bool {
	v = v.Bare()
	switch {
	case s.CallOf(v.Type) != nil, s.isSubject(v) && v.Op != ir.OpParam && isUntyped(v.Type):
		return true
	case v.Op == ir.OpAssert && v.Type.Kind == ir.Map, v.Op == ir.OpIndex && sdk.NamesCall(v.Key()),
		strings.EqualFold(member(v), "function"), s.IsView(v):
		return s.isBlock(v.Args[0])
	}
	return false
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
		return slices.ContainsFunc(call.Args, s.isBlock) && !v.Type.IsError && (converts || kindQuestions.Begins(name) || s.onlyTestsKind(call))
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

// onlyTestsKind reports whether a call runs a predicate whose every test is of a block's kind.
func (s *scope) onlyTestsKind(call *ir.Value) bool {
	site, ok := s.SoleCallee(call)
	if !ok || call.Type.Kind != ir.Bool || has(site.Callee, func(v *ir.Value) bool { return s.Target(v) != nil }) {
		return false
	}
	var tests []*ir.Value
	for v := range site.Callee.Values {
		if v.Op == ir.OpOK || v.Op == ir.OpBinary && v.Args[0].Type.Kind != ir.Bool {
			tests = append(tests, v)
		}
	}
	return len(tests) > 0 && !slices.ContainsFunc(tests, func(test *ir.Value) bool { return !s.testsKind(ir.Guard{Cond: test, Holds: true}) })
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

// isUntyped reports whether a type leaves open what its values are, as that of a decoded block does.
func isUntyped(t *ir.Type) bool { return t.Kind == ir.Map || t.Kind == ir.Any }

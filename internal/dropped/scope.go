package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A scope is the code that handles one call: the body of a loop, or a helper or closure that this runs.
type scope struct {
	*finder
	loop    *ir.Loop // nil for a helper
	blocks  []*ir.Block
	outer   *scope
	helpers map[*ir.Func]*scope // shared by a loop and all beneath it
	// subjects are the values that stand for the call.
	subjects     []*ir.Value
	overOutcomes bool

	// keeps holds the values that put the call's result, or what will become that, where it outlives the scope.
	// For the call of a helper that does so, it has the helper's scope.
	keeps map[*ir.Value]*scope
	// result is one that is kept, and nil if the scope answers nothing.
	result *toolcode.Result
	// isStage is set when only the calls themselves are kept, for later code to answer.
	isStage bool
	// endings are those of a helper.
	endings []ending
}

func (s *scope) contains(v *ir.Value) bool {
	if s.loop != nil {
		return s.loop.Contains(v.Block)
	}
	return v.Func() == s.blocks[0].Func && v.Op != ir.OpParam && v.Op != ir.OpJoin
}

func (s *scope) includes(b *ir.Block) bool {
	return s.loop == nil || s.loop.Contains(b) && b != s.loop.Head
}

func (s *scope) isSubject(v *ir.Value) bool {
	return slices.Contains(s.subjects, v) || s.outer != nil && s.outer.isSubject(v)
}

// takes reports whether v is computed from a value that accept accepts, which is no further back than the call.
func (s *scope) takes(v *ir.Value, accept func(*ir.Value) bool) bool {
	for input := range s.Inputs(v, func(v *ir.Value) bool { return s.isSubject(v) || s.isOutside(v) }) {
		if accept(input) {
			return true
		}
	}
	return false
}

// isOutside reports whether v is the same for every call.
func (s *scope) isOutside(v *ir.Value) bool {
	return !s.contains(v) && (s.outer == nil || s.outer.isOutside(v)) || s.loop != nil && v.Block == s.loop.Head
}

func (s *scope) isAboutCall(v *ir.Value) bool { return s.takes(v, s.isSubject) }

func (s *scope) isOverCalls() bool {
	return slices.ContainsFunc(s.subjects, s.IsCall) || s.outer != nil && s.outer.isOverCalls()
}

// helpersAt returns the scopes of the functions that a call runs for the tool call in hand.
func (s *scope) helpersAt(call *ir.Value) (helpers []*scope) {
	if site, ok := s.SoleCallee(call); ok && s.mayKeep(site.Callee) {
		subjects := slices.DeleteFunc(slices.Clone(site.Callee.Params), func(param *ir.Value) bool { return !s.isAboutCall(site.Arg(param)) })
		if len(subjects) > 0 || site.Callee.Parent != nil {
			helpers = append(helpers, s.enter(site.Callee, subjects))
		}
	}
	for _, arg := range call.Operands() {
		if closure := s.FuncLiteral(arg); closure != nil && s.Target(call) != closure {
			helpers = append(helpers, s.enter(closure, nil))
		}
	}
	return helpers
}

// enter returns the scope of a helper. Each is read once for a loop, and a recursive call finds it empty.
func (s *scope) enter(fn *ir.Func, subjects []*ir.Value) *scope {
	if s.helpers[fn] == nil {
		s.helpers[fn] = new(scope)
		helper := &scope{finder: s.finder, blocks: fn.Blocks, outer: s, helpers: s.helpers, subjects: subjects, overOutcomes: s.overOutcomes}
		if helper.findKeeps(); len(helper.keeps) > 0 {
			helper.endings = helper.walk()
		}
		s.helpers[fn] = helper
	}
	return s.helpers[fn]
}

// mayKeep spares the search of functions that have nothing to do with results.
func (s *scope) mayKeep(fn *ir.Func) bool { return fn.Parent != nil || s.answering[fn] }

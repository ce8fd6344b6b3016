package dropped

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
	"github.com/toolvet/toolvet/internal/words"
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

func (s *scope) findKeeps() {
	s.keeps, s.isStage = map[*ir.Value]*scope{}, true
	for _, b := range s.blocks {
		for _, v := range b.Values {
			switch v.Op {
			case ir.OpAppend:
				if first := s.FirstState(v); first == nil || !s.contains(first) {
					s.keep(v, v.Args[1].Elements())
				}
			case ir.OpStore:
				if root := flow.Root(v.Args[0]); (root.Op == ir.OpGlobal || !s.contains(root) || s.isSubject(root)) && v.Args[1].Op != ir.OpAppend {
					s.keep(v, v.Args[1:2])
				}
			case ir.OpCall, ir.OpCallValue:
				s.keepThrough(v)
			case ir.OpReturn:
				if s.loop != nil {
					s.keepResult(v, v.Args)
				}
			}
		}
	}
	s.keepUnknown()
}

// keepUnknown counts as a result whatever cannot be read and goes to the same list as one.
func (s *scope) keepUnknown() {
	var answering, unknown []*turns.Addition
	for _, b := range s.blocks {
		for _, v := range b.Values {
			_, keeps := s.keeps[v]
			for _, a := range s.Of(v) {
				if keeps && a.HasResults() {
					answering = append(answering, a)
				} else if !keeps && !a.Asks && a.Has(mayBeResult) && !a.AddsCall() {
					unknown = append(unknown, a)
				}
			}
		}
	}
	for _, a := range unknown {
		if slices.ContainsFunc(answering, a.SameList) && a.Takes(s.isSubject) {
			s.keeps[a.At] = nil
		}
	}
}

func mayBeResult(i *turns.Item) bool { return !i.IsProse() && i.Role != sdk.Assistant }

// keep records v if one of its operands is the call's result, or will give that its id.
func (s *scope) keep(v *ir.Value, operands []*ir.Value) {
	if s.keepResult(v, operands) {
		return
	}
	for _, operand := range operands {
		if result := s.Fed(operand); result != nil && s.Fed(v) != nil && !sdk.IsMessage(operand.Type) && s.isAboutCall(operand) {
			s.keeps[v] = nil
			// A call that is translated to another type is replayed from that, so it is no loss to leave it out.
			outcome := s.isOutcomeOfWork(operand)
			if !s.overOutcomes && (s.loop != nil || v.Func().Parent != nil) && (v.Op == ir.OpAppend || v.Text == "") && (outcome || s.isCallItself(operand)) {
				s.result, s.isStage = cmp.Or(s.result, result), s.isStage && !outcome
			}
		}
	}
}

// isCallItself reports whether v is the call in hand or a library's view of it, and no translation.
func (s *scope) isCallItself(v *ir.Value) bool {
	call := turns.Holder(v)
	if s.IsView(call) {
		call = turns.Holder(call.Args[0])
	}
	return s.IsCall(v) && s.isSubject(call)
}

func (s *scope) keepResult(v *ir.Value, operands []*ir.Value) (kept bool) {
	for _, operand := range operands {
		if s.isOutside(operand.Bare()) || operand.Bare().Op == ir.OpField && !s.isAboutCall(operand) {
			continue
		}
		for _, held := range s.ResultsIn(operand) {
			if v.Op == ir.OpReturn && held.Gathered || len(turns.KeysOf(held.Result)) > 0 && !s.isAboutCall(operand) {
				continue
			}
			s.keeps[v], kept = nil, true
			if s.isForCall(held) {
				s.result, s.isStage = cmp.Or(s.result, held.Result), false
			}
		}
	}
	return kept
}

// isForCall reports whether a result answers the call in hand, and is not the copy of an older result.
func (s *scope) isForCall(held turns.Held) bool {
	if !s.overOutcomes && s.isOutside(held.Written()) {
		return false
	}
	if len(turns.KeysOf(held.Result)) == 0 {
		return held.Protocol.MatchesByName
	}
	for v := range s.KeySources(held) {
		if s.PartRead(v) != toolcode.NoPart || s.IsCallID(v) || v.Op == ir.OpIndex && v.Key() == "name" {
			return true
		}
	}
	return s.overOutcomes || !s.IsCopy(held) && s.isOverCalls() && slices.ContainsFunc(turns.KeysOf(held.Result), s.ComesFromCall)
}

func (s *scope) isOverCalls() bool {
	return slices.ContainsFunc(s.subjects, s.IsCall) || s.outer != nil && s.outer.isOverCalls()
}

var showingVerbs = words.List("print, printf, println, fprint, fprintf, fprintln, log, logf, debug, debugf, info, infof, warn, warnf, error, errorf, len")

// keepThrough records a call that keeps the result: in a helper or closure, or out of sight.
func (s *scope) keepThrough(call *ir.Value) {
	if s.RequestAt(call) == nil {
		for _, helper := range s.helpersAt(call) {
			if len(helper.keeps) > 0 {
				s.keeps[call] = helper
				if helper.result != nil {
					s.result, s.isStage = cmp.Or(s.result, helper.result), s.isStage && helper.isStage
				}
				return
			}
		}
	}
	onlyActs := !slices.ContainsFunc(call.Results(), func(v *ir.Value) bool { return !v.Type.IsError && len(v.Uses) > 0 })
	if call.Op == ir.OpCallValue && len(call.Results()) == 0 && slices.ContainsFunc(s.Callees(call), func(site flow.Site) bool { return s.answering[site.Callee] }) {
		s.keeps[call] = nil // one of several callbacks, which may answer
	}
	if _, name := toolcode.CalledName(call); s.AsksNext(call) || onlyActs && !showingVerbs.Begins(name) {
		s.keepResult(call, call.Operands())
	}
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
		if closure := s.Closure(arg); closure != nil && s.Target(call) != closure {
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

// owner returns the object in which a scope keeps results, or nil if they only go to a variable.
func (s *scope) owner() *ir.Value {
	for _, b := range s.blocks {
		for _, v := range b.Values {
			if _, keeps := s.keeps[v]; !keeps {
				continue
			}
			for _, a := range s.Of(v) {
				if a.HasResults() && a.Owner() != nil {
					return a.Owner()
				}
			}
			if v.Op == ir.OpCall && v.Callee.IsMethod && storingVerbs.Begins(v.Callee.Name) {
				return flow.Root(v.Args[0])
			}
		}
	}
	return nil
}

var storingVerbs = words.List("add, append, save, store, persist")

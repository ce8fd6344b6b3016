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

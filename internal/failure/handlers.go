package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A ReturnedFailure is an operation's failure that a handler returns as a Go error.
type ReturnedFailure struct {
	Err    *ir.Value
	Origin Origin
}

// ReturnedFailures returns, in source order, the failures that a handler returns without having chosen them by kind.
func (a *Analysis) ReturnedFailures(fn *ir.Func) []ReturnedFailure {
	failures, known := a.returned[fn]
	index := fn.ErrorResult()
	if known || index < 0 {
		return failures
	}
	for _, ret := range fn.Returns {
		if a.isChosenByKind(ret) {
			continue
		}
		err := returnedErrors(ret.Args[index])[0]
		if origin, failed := a.CauseOf(err).FailedOperation(); failed {
			failures = append(failures, ReturnedFailure{err, origin})
		}
	}
	slices.SortStableFunc(failures, func(x, y ReturnedFailure) int { return x.Err.Compare(y.Err) })
	a.returned[fn] = failures
	return failures
}

// isChosenByKind reports whether a return is on a branch for one kind of error, or for cancellation.
func (a *Analysis) isChosenByKind(ret *ir.Value) bool {
	for b := ret.Block; b != nil; b = b.Idom() {
		if entries := b.Entries(); entries != nil {
			return slices.ContainsFunc(entries, func(g ir.Guard) bool {
				cond, holds := g.Plain()
				if tested, isNil := g.NilTest(); tested != nil {
					return !isNil && tested.Calls("context.Context.Err")
				}
				if x, y, equal := g.Comparison(); x != nil {
					return equal && x.Type.IsError && y.Type.IsError
				}
				return holds && (cond.IsCall() && takesError(cond) || cond.Op == ir.OpOK && cond.Args[0].Type.IsError ||
					cond.Op == ir.OpExtract && takesError(cond.Args[0]))
			})
		}
	}
	return false
}

// Unrescued returns the handlers whose errors their library keeps from the model, with no middleware or hook to turn them into results.
func (a *Analysis) Unrescued() []*toolcode.Handler {
	type rescuer struct {
		library *sdk.Library
		scope   toolcode.Scope
	}
	var rescuers []rescuer
	for _, h := range a.Handlers {
		if h.Row.Rescues || h.Row.Middleware && a.swallowsErrors(h.Func) {
			rescuers = append(rescuers, rescuer{h.Library, a.ScopeOf(h)})
		}
	}
	return slices.DeleteFunc(slices.Clone(a.Handlers), func(h *toolcode.Handler) bool {
		lost := h.Row.Fate == sdk.ProtocolError || h.Row.Fate == sdk.Aborts
		return !lost || !a.IsConfigured(h.Library) || a.SendsErrors(h.Func) ||
			slices.ContainsFunc(rescuers, func(r rescuer) bool { return r.library == h.Library && a.Overlap(r.scope, a.ScopeOf(h)) })
	})
}

// swallowsErrors reports whether a function can return without an error after the next handler has failed.
func (a *Analysis) swallowsErrors(fn *ir.Func) bool {
	index := fn.ErrorResult()
	return index >= 0 && slices.ContainsFunc(fn.Returns, func(ret *ir.Value) bool {
		for v := range a.Inputs(ret.Args[index], func(v *ir.Value) bool { return v.Op != ir.OpPhi && v.Op != ir.OpMention && v.Op != ir.OpJoin }) {
			if site, ok := a.SoleCallee(firstCall(v)); ok && takesError(site.Call) && site.Callee.ErrorResult() >= 0 &&
				slices.ContainsFunc(site.Callee.Returns, func(r *ir.Value) bool { return r.Args[site.Callee.ErrorResult()].IsNil() }) {
				return true
			}
			if path := a.PathTo(v.Block); v.Op == ir.OpNil && path != nil && path.Sort == OnError {
				return true
			}
		}
		return false
	})
}

func firstCall(v *ir.Value) *ir.Value {
	call, _ := v.Producer()
	return call
}

// Answerable returns the functions in which a handler's errors are best turned into results: the handler
// itself, unless it is one of several layers that pass errors on, in which case it is those beneath.
func (a *Analysis) Answerable(h *toolcode.Handler) []*ir.Func {
	var funcs []*ir.Func
	seen := map[*ir.Func]bool{h.Func: true}
	for work := []*ir.Func{h.Func}; len(work) > 0; work = work[1:] {
		inner := a.wrappedBy(work[0])
		adapts := func(fn *ir.Func) bool { return len(fn.Results) != len(h.Func.Results) || arity(fn) != arity(h.Func) }
		if slices.ContainsFunc(inner, adapts) || !slices.ContainsFunc(inner, func(fn *ir.Func) bool { return fn != work[0] && a.wrappedBy(fn) != nil }) {
			funcs = append(funcs, work[0])
			continue
		}
		for _, fn := range inner {
			if !seen[fn] {
				seen[fn], work = true, append(work, fn)
			}
		}
	}
	return funcs
}

// wrappedBy returns the handlers whose errors are the only failures that fn returns, or nil.
func (a *Analysis) wrappedBy(fn *ir.Func) []*ir.Func {
	var inner []*ir.Func
	for _, returned := range a.ReturnedFailures(fn) {
		call, _ := returned.Err.Producer()
		if call == nil || !a.IsDynamic(call) || a.Target(call) == nil || a.Target(call).Results[0].ID != fn.Results[0].ID {
			return nil
		}
		for _, site := range a.Callees(call) {
			inner = append(inner, site.Callee)
		}
	}
	return inner
}

func arity(fn *ir.Func) int {
	if fn.Recv != nil {
		return len(fn.Params) - 1
	}
	return len(fn.Params)
}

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
func (a *Analysis) ReturnedFailures(h *toolcode.Handler) []ReturnedFailure {
	index := h.Func.ErrorResult()
	if index < 0 {
		return nil
	}
	var failures []ReturnedFailure
	for _, ret := range h.Func.Returns {
		if a.isChosenByKind(ret) {
			continue
		}
		err := returnedErrors(ret.Args[index])[0]
		if origin, failed := a.CauseOf(err).FailedOperation(); failed {
			failures = append(failures, ReturnedFailure{err, origin})
		}
	}
	slices.SortStableFunc(failures, func(x, y ReturnedFailure) int { return x.Err.Compare(y.Err) })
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

// IsRescued reports whether the program has a middleware or hook that turns the errors of a library's handlers into results.
func (a *Analysis) IsRescued(library *sdk.Library) bool {
	return slices.ContainsFunc(a.Handlers, func(h *toolcode.Handler) bool {
		return h.Library == library && (h.Row.Rescues || h.Row.Middleware && a.swallowsErrors(h.Func))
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

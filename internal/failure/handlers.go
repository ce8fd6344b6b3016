package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A ReturnedFailure is an operation's failure that a handler returns as a Go error.
type ReturnedFailure struct {
	Err    *ir.Value
	Origin Origin
	// BesideResult is set when a result that tells of the failure is returned too.
	BesideResult bool
}

// ReturnedFailures returns, in source order, the failures that a handler returns without having chosen them by kind.
func (a *Analysis) ReturnedFailures(fn *ir.Func) []ReturnedFailure {
	failures, known := a.returned[fn]
	index := fn.ErrorResult()
	if known || index < 0 {
		return failures
	}
	a.returned[fn] = nil // while in a recursion
	isMiddleware := a.isMiddleware(fn)
	for _, ret := range fn.Returns {
		errs := a.returnedErrors(ret.Args[index])
		clearedByDefer := slices.ContainsFunc(errs[1:], func(err *ir.Value) bool { return err.Op == ir.OpNil })
		if clearedByDefer || a.isChosenByKind(ret, errs[0]) {
			continue
		}
		// A middleware's own refusals, such as a failed sign-in, are not the tool's failures.
		if call, _ := errs[0].Producer(); isMiddleware && (call == nil || !a.callsNext(call)) {
			continue
		}
		if origin, failed := a.CauseOf(errs[0]).failedOperation(); failed && a.isToolsFailure(origin) {
			failures = append(failures, ReturnedFailure{errs[0], origin, a.returnsFlagged(ret)})
		}
	}
	slices.SortStableFunc(failures, func(x, y ReturnedFailure) int { return x.Err.Compare(y.Err) })
	a.returned[fn] = failures
	return failures
}

// errorsOf returns the error operand of each of fn's returns; nil if it has no error result.
func errorsOf(fn *ir.Func) []*ir.Value {
	index := fn.ErrorResult()
	if index < 0 {
		return nil
	}
	errs := make([]*ir.Value, len(fn.Returns))
	for i, ret := range fn.Returns {
		errs[i] = ret.Args[index]
	}
	return errs
}

// isToolsFailure reports whether an origin is known to be a failure of a tool's work.
func (a *Analysis) isToolsFailure(o Origin) bool {
	call, _ := o.At.Producer()
	if call == nil {
		return true
	}
	switch text := firstConstant(call); {
	case call.Op == ir.OpCall && flow.MakesError(call.Callee) && words.Blameless.In(text):
		return false
	case o.Class == OnTheSpot:
		return a.wordsFailure(call)
	case o.Class == Foreign && call.Op == ir.OpCall && sdk.OnlyComputes(call.Callee):
		return !a.parsesArguments(call)
	case o.Class == Unknown && call.Op == ir.OpCallValue:
		return slices.ContainsFunc(a.Identity.From(call.Args[0]).Ends(), func(end *flow.Node) bool { return end.Value.Op == ir.OpFunc })
	case o.Class == AnyTool:
		return a.Target(call) != nil && a.someToolFails(a.Target(call))
	}
	return true
}

// wordsFailure reports whether an error that is written on the spot stands for a failure of the tool's work.
func (a *Analysis) wordsFailure(err *ir.Value) bool {
	path := a.pathTo(err.Block)
	if path == nil || path.Sort != OnError {
		return true
	}
	_, failed := a.CauseOf(path.Err).failedOperation()
	return failed
}

// someToolFails reports whether a function, or one of those that a dispatcher stands for, returns a failure.
func (a *Analysis) someToolFails(target *ir.Func) bool {
	if !flow.IsDispatcher(target) {
		return len(a.ReturnedFailures(target)) > 0
	}
	for v := range target.Values {
		if callee := a.Target(v); callee != nil && callee != target && a.someToolFails(callee) {
			return true
		}
	}
	return false
}

func (a *Analysis) isMiddleware(fn *ir.Func) bool {
	for v := range fn.Values {
		if a.callsNext(v) {
			return true
		}
	}
	return false
}

// callsNext reports whether v hands its function's request to another handler of the same shape.
func (a *Analysis) callsNext(v *ir.Value) bool {
	fn := v.Func()
	if v.Op != ir.OpCallValue || !a.IsDynamic(v) || len(v.Args)-1 != arity(fn) || len(v.Args) < 2 {
		return false
	}
	results := v.Results()
	return v.Args[len(v.Args)-1].Bare() == fn.Params[len(fn.Params)-1] && len(results) == len(fn.Results) && results[0].Type.ID == fn.Results[0].ID
}

func (a *Analysis) returnsFlagged(ret *ir.Value) bool {
	r := a.ResultAt(ret.Args[0].Bare())
	return r != nil && r.Flag() == toolcode.FlagOn
}

// isChosenByKind reports whether a return is on a branch for one kind of error or for cancellation,
// or takes what is left when other kinds have been answered with a result.
func (a *Analysis) isChosenByKind(ret, err *ir.Value) bool {
	if slices.ContainsFunc(branchOf(ret.Block), func(g ir.Guard) bool { return a.kindTested(g) != nil || isCancellation(g) }) {
		return true
	}
	for g := range ret.Block.NearGuards {
		tested := a.kindTested(g)
		if other := g.Other(); tested == nil && other.Jump == ir.Return && len(other.Values) > 0 {
			if last := other.Values[len(other.Values)-1]; last.Op == ir.OpReturn && a.returnsFlagged(last) {
				tested = a.kindTested(g.From.Edge(other))
			}
		}
		if tested != nil && a.dependsOn(err, tested) {
			return true
		}
	}
	return false
}

// kindTested returns the error that a guard finds to be of some kind, or nil.
func (a *Analysis) kindTested(g ir.Guard) *ir.Value {
	if x, y, equal := g.Comparison(); x != nil {
		if equal && x.Type.IsError && y.Type.IsError && y.Op != ir.OpNil {
			return x
		}
		return nil
	}
	if tested, _ := a.NilTest(g); tested != nil {
		return nil
	}
	cond, holds := g.Plain()
	if cond.Op == ir.OpOK || cond.Op == ir.OpExtract {
		cond = cond.Args[0]
	}
	if holds && (cond.IsCall() || cond.Op == ir.OpAssert) {
		for _, operand := range cond.Operands() {
			if operand.Type.IsError {
				return operand.Bare()
			}
		}
	}
	return nil
}

func isCancellation(g ir.Guard) bool {
	if tested, isNil := g.NilTest(); tested != nil {
		return !isNil && tested.Calls("context.Context.Err")
	}
	return g.Holds && g.Cond.Op == ir.OpSelect && g.Cond.Args[0].Calls("context.Context.Done")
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

package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// runsOnlyTidyTools reports whether all the tools behind a dispatcher fail with a category.
// One that can fail must be its own package's or imported by it: else it is written for whatever tools others bring.
func (a *Analysis) runsOnlyTidyTools(call *ir.Value) bool {
	dispatcher, pkg := a.Target(call), call.Func().File.Package
	return dispatcher != nil && a.isTidy(dispatcher) && slices.ContainsFunc(a.Callees(call), func(site flow.Site) bool {
		fails := slices.ContainsFunc(errorsOf(site.Callee), func(err *ir.Value) bool { return !err.IsNil() })
		return fails && sees(pkg, site.Callee.File.Package)
	})
}

// isTidy reports whether a function's errors, as they are written in its returns, all have a category.
// It cannot ask the trace of causes, which is waiting for the answer to know whether to enter the function.
func (a *Analysis) isTidy(fn *ir.Func) bool {
	tidy, known := a.tidy[fn]
	if !known {
		a.tidy[fn] = false // while in a recursion
		tidy = fn.ErrorResult() >= 0 && !slices.ContainsFunc(errorsOf(fn), func(err *ir.Value) bool { return !a.isTidyError(err) })
		a.tidy[fn] = tidy
	}
	return tidy
}

func (a *Analysis) isTidyError(err *ir.Value) bool {
	switch call, _ := err.Producer(); {
	case err.IsNil():
		return true
	case call == nil:
		err = err.Bare()
		return err.Is(ir.Literal) && (a.hasCategory(err.Type) || a.IsSanitizer(err.Type.ID)) || err.Op == ir.OpGlobal && a.isCategory(err)
	case call.Op == ir.OpCall && a.IsSanitizer(call.Callee.Key):
		return true
	case a.Target(call) != nil:
		return a.isTidy(a.Target(call))
	default:
		return call.Op == ir.OpCall && flow.MakesError(call.Callee) && a.markIfCategorised(call) == flow.Mark &&
			!slices.ContainsFunc(call.Operands(), func(arg *ir.Value) bool { return arg.Type.IsError && !a.isTidyError(arg) })
	}
}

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
		tidy = fn.ErrorResult() >= 0 && a.areTidy(errorsOf(fn), map[*ir.Value]bool{})
		a.tidy[fn] = tidy
	}
	return tidy
}

// areTidy reports whether the errors among values all have a category. It passes over those in seen, to which it adds.
func (a *Analysis) areTidy(values []*ir.Value, seen map[*ir.Value]bool) bool {
	for _, v := range values {
		if v.Type.IsError && !seen[v] {
			if seen[v] = true; !a.isTidyError(v, seen) {
				return false
			}
		}
	}
	return true
}

func (a *Analysis) isTidyError(err *ir.Value, seen map[*ir.Value]bool) bool {
	switch call, _ := err.Producer(); {
	case err.IsNil():
		return true
	case err.Bare().Op == ir.OpPhi:
		return a.areTidy(slices.Collect(err.Bare().Incoming), seen)
	case call == nil:
		err = err.Bare()
		return err.Is(ir.Literal) && (a.hasCategory(err.Type) || a.IsSanitizer(err.Type.ID)) || err.Op == ir.OpGlobal && a.isCategory(err)
	case call.Op == ir.OpCall && a.IsSanitizer(call.Callee.Key):
		return true
	case a.Target(call) != nil:
		return a.isTidy(a.Target(call))
	default:
		return call.Op == ir.OpCall && flow.MakesError(call.Callee) && a.markIfCategorised(call) == flow.Mark && a.areTidy(call.Operands(), seen)
	}
}

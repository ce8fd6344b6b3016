package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ast/edge"
)

// gateWithExit adds a statement that leaves the loop, before it prepares the next attempt.
func (r *rewrite) gateWithExit(a attempt) bool {
	breaks, _ := enclosing(a.stmt, (*ast.ForStmt)(nil), (*ast.RangeStmt)(nil), (*ast.FuncLit)(nil),
		(*ast.SwitchStmt)(nil), (*ast.TypeSwitchStmt)(nil), (*ast.SelectStmt)(nil))
	leave := r.leaveLoop(a)
	if breaks != a.retry || leave == "" {
		return false
	}
	gate := ifStatement(r.permanent(a.err.Name(), a.nilIsBad), leave)
	exitAt := a.test.End()
	switch {
	case len(a.path) > 0:
		i := r.lastStore(a) + 1
		for i < len(a.path) && !r.preparesRetry(a.path[i]) {
			i++
		}
		if i < len(a.path) {
			exitAt = a.path[i].Pos()
			r.insertBefore(a.path[i], gate)
		} else {
			exitAt = a.path[i-1].End()
			r.insertAfter(a.path[i-1], gate)
		}
	case exit(a.test.Body) == token.ILLEGAL || a.test.Else != nil:
		return false
	case within(a.err.Pos(), a.test):
		r.insert(a.test.End(), r.indent(a.test.Pos(), " else "+gate))
	default:
		r.insertAfter(a.test, gate)
	}
	return !r.skipsRelease(a, exitAt)
}

var releaseName = regexp.MustCompile(`(?i)unlock$|^(close|cancel|release)|cancel$|^(done|end|stop|rollback)$`)

// skipsRelease reports whether a failed attempt goes on, after pos, to give back something that it holds.
func (r *rewrite) skipsRelease(a attempt, pos token.Pos) bool {
	end := a.retry.Node().End()
	if exit(&ast.BlockStmt{List: a.path}) != token.ILLEGAL {
		end = a.path[len(a.path)-1].End()
	}
	for c := range a.retry.Preorder((*ast.CallExpr)(nil)) {
		call := c.Node().(*ast.CallExpr)
		isStatement := c.ParentEdgeKind() == edge.ExprStmt_X || c.ParentEdgeKind() == edge.AssignStmt_Rhs && isError(r.info.TypeOf(call))
		name := r.text(calleeName(call))
		if isStatement && pos <= call.Pos() && call.Pos() < end && releaseName.MatchString(name) && !retryWords.MatchString(name) {
			return true
		}
	}
	return false
}

// leaveLoop returns the statement that ends the loop as a failure, if there is a safe one.
func (r *rewrite) leaveLoop(a attempt) string {
	// What only the last attempt records, an early exit would not.
	if slices.ContainsFunc(a.path, func(stmt ast.Stmt) bool {
		test, ok := stmt.(*ast.IfStmt)
		return ok && r.countsAttempts(test.Cond) && contains(test, func(n ast.Node) bool {
			assign, ok := n.(*ast.AssignStmt)
			return ok && assign.Tok == token.ASSIGN && !r.waits(assign)
		})
	}) {
		return ""
	}
	fn, sig := r.function(a.retry)
	loop, ok := a.retry.Node().(*ast.ForStmt)
	switch {
	case !ok:
		return "break"
	case loop.Cond != nil && !r.counterIsReadLater(loop, fn.Node()):
		return "break"
	case !returnsError(sig):
		return ""
	case loop.Cond == nil && !contains(loop, func(n ast.Node) bool { return r.calls(n, "(context.Context).Done", "(context.Context).Err") }):
		return "" // it needs a cap as well, and only its author knows which
	}
	var failure spread
	for i := range sig.Results().Len() - 1 {
		failure.values = append(failure.values, r.zero(sig.Results().At(i).Type()))
	}
	return failure.returning(a.err.Name())
}

// counterIsReadLater reports whether the code after loop may tell failure by the number of attempts.
func (r *rewrite) counterIsReadLater(loop *ast.ForStmt, fn ast.Node) bool {
	return contains(fn, func(n ast.Node) bool {
		test, ok := n.(*ast.IfStmt)
		return ok && test.Pos() > loop.End() && contains(test.Cond, func(n ast.Node) bool {
			v := r.variable(n)
			return v != nil && isBasic(v.Type(), types.IsInteger) && r.mentions(loop.Cond, v) && contains(loop, func(n ast.Node) bool {
				step, ok := n.(*ast.IncDecStmt)
				return ok && r.variable(step.X) == v || r.assigns(n, v)
			})
		})
	})
}

var retryWords = regexp.MustCompile(`(?i)retrying|will retry|again|sleep|backoff|wait|pause`)

// preparesRetry reports whether stmt makes sense only if another attempt follows.
func (r *rewrite) preparesRetry(stmt ast.Stmt) bool {
	return r.waits(stmt) || retryWords.MatchString(r.text(stmt)) || contains(stmt, func(n ast.Node) bool {
		switch n.(type) {
		case *ast.BranchStmt, *ast.SelectStmt, *ast.ReturnStmt:
			return true
		}
		return false
	})
}

func (r *rewrite) waits(stmt ast.Stmt) bool {
	return contains(stmt, func(n ast.Node) bool {
		e, ok := n.(ast.Expr)
		return ok && r.info.TypeOf(e) != nil && r.info.TypeOf(e).String() == "time.Duration"
	})
}

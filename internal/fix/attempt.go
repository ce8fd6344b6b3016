package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// An attempt is the repeated call and what follows when it fails.
type attempt struct {
	retry inspector.Cursor // the loop, goto or recursive call
	call  inspector.Cursor
	stmt  inspector.Cursor // assigns err
	err   *types.Var

	test     *ast.IfStmt // compares err with nil
	path     []ast.Stmt  // runs after a failure
	nilIsBad bool        // the path also runs, on some other condition, with no error
}

func (r *rewrite) attemptOf(call inspector.Cursor) (attempt, bool) {
	assign, ok := call.Parent().Node().(*ast.AssignStmt)
	if !ok || len(assign.Rhs) != 1 {
		return attempt{}, false
	}
	err := r.variable(assign.Lhs[len(assign.Lhs)-1])
	return attempt{call: call, stmt: call.Parent(), err: err}, err != nil && isError(err.Type())
}

// findFailurePath finds the first test of the error after the call.
func (r *rewrite) findFailurePath(a *attempt) bool {
	c, ok := a.stmt, true
	if c.ParentEdgeKind() == edge.IfStmt_Init {
		c = c.Parent()
	}
	if _, labelled := c.Parent().Node().(*ast.LabeledStmt); labelled {
		if test, isIf := c.Node().(*ast.IfStmt); isIf {
			return r.takePath(a, test, nil)
		}
		c = c.Parent()
	}
	for ; ok && inList(c); c, ok = c.NextSibling() {
		if test, isIf := c.Node().(*ast.IfStmt); isIf && r.takePath(a, test, following(c)) {
			return true
		}
		if !within(a.call.Node().Pos(), c.Node()) && r.assigns(c.Node(), a.err) {
			break
		}
	}
	return false
}

func (r *rewrite) takePath(a *attempt, test *ast.IfStmt, rest []ast.Stmt) bool {
	has := func(op, cmp token.Token) bool { return r.nilTest(test.Cond, op, a.err, cmp) != nil }
	switch {
	case has(token.LAND, token.NEQ), has(token.LOR, token.NEQ):
		a.path, a.nilIsBad = test.Body.List, !has(token.LAND, token.NEQ)
	case has(token.LAND, token.EQL), has(token.LOR, token.EQL):
		a.nilIsBad = !has(token.LOR, token.EQL)
		if otherwise, ok := test.Else.(*ast.BlockStmt); ok {
			a.path = otherwise.List
		} else if test.Else != nil || exit(test.Body) == token.ILLEGAL {
			return false
		} else if test.Init == nil || !within(a.err.Pos(), test) {
			a.path = rest
		}
	default:
		return false
	}
	a.test = test
	return true
}

// nilTest returns the part of cond, split at op, that compares err with nil by cmp.
func (r *rewrite) nilTest(cond ast.Expr, op token.Token, err *types.Var, cmp token.Token) ast.Expr {
	for _, part := range operands(cond, op) {
		if tested, by := r.comparedWithNil(part); by == cmp && r.variable(tested) == err {
			return part
		}
	}
	return nil
}

// countsAttempts reports whether cond compares integers.
func (r *rewrite) countsAttempts(cond ast.Expr) bool {
	return contains(cond, func(n ast.Node) bool {
		test, ok := n.(*ast.BinaryExpr)
		return ok && isBasic(r.info.TypeOf(test), types.IsBoolean) && isBasic(r.info.TypeOf(test.X), types.IsInteger) &&
			!contains(test, func(n ast.Node) bool { call, ok := n.(*ast.CallExpr); return ok && r.text(call.Fun) == "len" })
	})
}

// lastStore returns the index of the last statement on the path that keeps the error for later, or -1.
func (r *rewrite) lastStore(a attempt) int {
	for i, stmt := range slices.Backward(a.path) {
		if assign, ok := stmt.(*ast.AssignStmt); ok && assign.Tok == token.ASSIGN && r.mentions(assign, a.err) {
			return i
		}
	}
	return -1
}

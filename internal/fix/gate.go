package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

// gate stops a retry unless the failure is transient.
// A failure that is not goes the way that the last attempt's failure already goes.
func (r *rewrite) gate(at inspector.Cursor, repair finding.Gate) bool {
	if r.gateLibrary(at) {
		return true
	}
	call, ok := r.find(repair.Operation)
	if !ok {
		return false
	}
	a, ok := r.attemptOf(call)
	if !ok {
		return false
	}
	a.retry = at
	if loop, ok := at.Node().(*ast.ForStmt); ok && r.gateCondition(at, loop, a) {
		return true
	}
	if !r.findFailurePath(&a) {
		return false
	}
	r.pos = a.test.Body.Pos()
	return r.gateAtCap(a) || r.gateWithExit(a)
}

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

func (r *rewrite) transient(err string) string { return r.toolerr("IsTransient(") + err + ")" }

// permanent spells the test for a failure that is not worth repeating.
func (r *rewrite) permanent(err string, mayBeNil bool) string {
	if mayBeNil {
		return err + " != nil && !" + r.transient(err)
	}
	return "!" + r.transient(err)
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

// gateCondition handles a first attempt followed by "for err != nil && …".
func (r *rewrite) gateCondition(at inspector.Cursor, loop *ast.ForStmt, a attempt) bool {
	before, ok := at.PrevSibling()
	if loop.Cond == nil || !ok {
		return false
	}
	test := r.nilTest(loop.Cond, token.LAND, a.err, token.NEQ)
	operation := r.text(a.call.Node().(*ast.CallExpr).Fun) + "("
	if test == nil || !r.assigns(before.Node(), a.err) || !strings.Contains(r.text(before.Node()), operation) {
		return false
	}
	r.replace(test, r.transient(a.err.Name()))
	return true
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

// countsAttempts reports whether cond compares integers.
func (r *rewrite) countsAttempts(cond ast.Expr) bool {
	return contains(cond, func(n ast.Node) bool {
		test, ok := n.(*ast.BinaryExpr)
		return ok && isBasic(r.info.TypeOf(test), types.IsBoolean) && isBasic(r.info.TypeOf(test.X), types.IsInteger) &&
			!contains(test, func(n ast.Node) bool { call, ok := n.(*ast.CallExpr); return ok && r.text(call.Fun) == "len" })
	})
}

// gateAtCap adds the gate to the condition that decides between another attempt and giving up.
func (r *rewrite) gateAtCap(a attempt) bool {
	for i, stmt := range append([]ast.Stmt{a.test}, a.path...) {
		test, ok := stmt.(*ast.IfStmt)
		if !ok || !r.countsAttempts(test.Cond) || a.nilIsBad && i == 0 {
			continue
		}
		switch how := exit(test.Body); {
		case how == token.CONTINUE || within(a.retry.Node().Pos(), test.Body):
			if a.nilIsBad {
				r.addCondition(test.Cond, token.LAND, "("+a.err.Name()+" == nil || "+r.transient(a.err.Name())+")")
			} else {
				r.addCondition(test.Cond, token.LAND, r.transient(a.err.Name()))
			}
			return true
		case how == token.RETURN || how == token.BREAK && r.lastStore(a) < i:
			// In "err != nil && last", the gate must not catch a success.
			mayBeNil := a.nilIsBad || i == 0 && r.nilTest(test.Cond, token.LOR, a.err, token.EQL) == nil
			r.addCondition(test.Cond, token.LOR, r.permanent(a.err.Name(), mayBeNil))
			return true
		}
	}
	return false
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

// gateWithExit adds a statement that leaves the loop, before it prepares the next attempt.
func (r *rewrite) gateWithExit(a attempt) bool {
	breaks, _ := enclosing(a.stmt, (*ast.ForStmt)(nil), (*ast.RangeStmt)(nil), (*ast.FuncLit)(nil),
		(*ast.SwitchStmt)(nil), (*ast.TypeSwitchStmt)(nil), (*ast.SelectStmt)(nil))
	leave := r.leaveLoop(a)
	if breaks != a.retry || leave == "" {
		return false
	}
	gate := ifStatement(r.permanent(a.err.Name(), a.nilIsBad), leave)
	switch {
	case len(a.path) > 0:
		i := r.lastStore(a) + 1
		for i < len(a.path) && !r.preparesRetry(a.path[i]) {
			i++
		}
		if i < len(a.path) {
			r.insertBefore(a.path[i], gate)
		} else {
			r.insertAfter(a.path[i-1], gate)
		}
	case exit(a.test.Body) == token.ILLEGAL || a.test.Else != nil:
		return false
	case within(a.err.Pos(), a.test):
		r.insert(a.test.End(), r.indent(a.test.Pos(), " else "+gate))
	default:
		r.insertAfter(a.test, gate)
	}
	return true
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

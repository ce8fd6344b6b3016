package fix

import (
	"go/ast"
	"go/token"
	"strings"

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

func (r *rewrite) transient(err string) string { return r.toolerr("IsTransient(") + err + ")" }

// permanent spells the test for a failure that is not worth repeating.
func (r *rewrite) permanent(err string, mayBeNil bool) string {
	if mayBeNil {
		return err + " != nil && !" + r.transient(err)
	}
	return "!" + r.transient(err)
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

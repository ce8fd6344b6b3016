package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// returnedError returns the return statement, if at is one or is the operand that gives one its error.
// The error is nil when it has no operand of its own.
func (r *rewrite) returnedError(at inspector.Cursor) (*ast.ReturnStmt, ast.Expr) {
	_, sig := r.function(at)
	if sig == nil || !returnsError(sig) {
		return nil, nil
	}
	ret, ok := at.Node().(*ast.ReturnStmt)
	if !ok {
		if ret, ok = at.Parent().Node().(*ast.ReturnStmt); !ok || at.ParentEdgeIndex() != len(ret.Results)-1 {
			return nil, nil
		}
	}
	if len(ret.Results) < sig.Results().Len() {
		return ret, nil
	}
	return ret, ret.Results[len(ret.Results)-1]
}

func returnsError(sig *types.Signature) bool {
	n := sig.Results().Len()
	return n > 0 && types.Identical(sig.Results().At(n-1).Type(), errorType)
}

// A spread is a return statement seen as values and an error that has a name.
type spread struct {
	values []string
	err    string
	// write puts the statement guard, if any, before the return, and returns err in the error's place.
	write func(guard, err string)
}

// returning spells a return of the same values with another error.
func (s spread) returning(err string) string {
	return "return " + strings.Join(append(slices.Clone(s.values), err), ", ")
}

// spreadReturn gives a name to the error of the return statement around at.
func (r *rewrite) spreadReturn(at inspector.Cursor) (spread, bool) {
	stmt, _ := enclosing(at, (*ast.ReturnStmt)(nil))
	ret := stmt.Node().(*ast.ReturnStmt)
	_, sig := r.function(stmt)
	count := sig.Results().Len()
	var s spread
	lines := func(guard, err string) string {
		return r.indent(ret.Pos(), strings.TrimPrefix(guard+"\n"+s.returning(err), "\n"))
	}

	if len(ret.Results) == 0 {
		for v := range sig.Results().Variables() {
			s.values = append(s.values, v.Name())
		}
		s.values, s.err = s.values[:count-1], s.values[count-1]
		s.write = func(guard, err string) { r.replace(ret, lines(guard, err)) }
		return s, inList(stmt) && !slices.Contains(s.values, "_")
	}

	last := ret.Results[len(ret.Results)-1]
	for _, value := range ret.Results[:len(ret.Results)-1] {
		s.values = append(s.values, r.text(value))
	}
	if r.variable(last) != nil {
		s.err = r.text(last)
		s.write = func(guard, err string) {
			if guard != "" {
				r.insertBefore(ret, guard)
			}
			if err != s.err {
				r.replace(last, err)
			}
		}
		return s, inList(stmt)
	}

	// The operand is a call, whose results become variables.
	var declared []string
	for _, name := range []string{"result", "output"}[:min(count-len(ret.Results), 2)] {
		declared = append(declared, r.newVariable(ret, name, "tool"+strings.ToUpper(name[:1])+name[1:]))
	}
	s.values, s.err = append(s.values, declared...), "err"
	if old := r.lookup("err", ret.Pos()); old != nil && (len(declared) == 0 || !types.Identical(old.Type(), errorType)) {
		s.err = r.newVariable(ret, "err", "callErr")
	}
	s.write = func(guard, err string) {
		r.keepOnly(ret, last, strings.Join(append(declared, s.err), ", ")+" := ", r.indent(ret.Pos(), "\n")+lines(guard, err))
	}
	// Values before the call would be evaluated after it.
	settled := !slices.ContainsFunc(ret.Results[:len(ret.Results)-1], func(e ast.Expr) bool { return !r.isZero(e) && r.info.Types[e].Value == nil })
	return s, inList(stmt) && len(s.values) == count-1 && settled && !r.hasComment(ret.Pos(), last.Pos())
}

func (r *rewrite) isZero(e ast.Expr) bool {
	lit, ok := e.(*ast.CompositeLit)
	return r.info.Types[e].IsNil() || ok && len(lit.Elts) == 0
}

// isKnownFailure reports whether at stands directly under "if err != nil".
func (r *rewrite) isKnownFailure(at inspector.Cursor, err string) bool {
	block, _ := enclosing(at, (*ast.BlockStmt)(nil))
	if block.ParentEdgeKind() != edge.IfStmt_Body {
		return false
	}
	tested, op := r.comparedWithNil(block.Parent().Node().(*ast.IfStmt).Cond)
	return op == token.NEQ && r.text(tested) == err
}

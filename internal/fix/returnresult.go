package fix

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

// returnResults makes each of a handler's failing returns give a flagged result and no error.
func (r *rewrite) returnResults(repair finding.ReturnResult) bool {
	for _, returned := range repair.Errors {
		if at, ok := r.find(returned.Location); !ok || !r.returnResult(at, returned.Wording) {
			return false
		}
	}
	return len(repair.Errors) > 0
}

func (r *rewrite) returnResult(at inspector.Cursor, wording finding.Wording) bool {
	ret, err := r.returnedError(at)
	if ret == nil {
		return false
	}
	r.pos = ret.Pos()
	_, sig := r.function(at)
	open, closing, ok := r.failedResult(sig.Results().At(0).Type())
	if !ok {
		return false
	}
	for i := 1; i < sig.Results().Len()-1; i++ {
		closing += ", " + r.zero(sig.Results().At(i).Type())
	}
	closing += ", nil"

	if err != nil && r.onlyFails(ret, at) {
		inner, words := r.unwrap(err)
		before, after := r.conversion(r.info.TypeOf(inner), r.wordingOf(inner, wording), asText, words)
		r.replaceRange(ret.Results[0].Pos(), inner.Pos(), r.indent(ret.Pos(), open)+before)
		r.replaceRange(inner.End(), ret.End(), after+r.indent(ret.Pos(), closing))
		return !r.hasComment(ret.Pos(), inner.Pos())
	}
	s, ok := r.spreadReturn(at)
	if !ok {
		return false
	}
	before, after := r.conversion(errorType, wording, asText, phrase{})
	failure := "return " + open + before + s.err + after + closing
	if len(ret.Results) == 0 && r.isKnownFailure(at, s.err) {
		r.replace(ret, r.indent(ret.Pos(), failure))
	} else {
		s.write(ifStatement(s.err+" != nil", strings.ReplaceAll(failure, "\n", "\n\t")), "nil")
	}
	return true
}

// onlyFails reports whether ret is reached only with an error, and its other operands can go.
func (r *rewrite) onlyFails(ret *ast.ReturnStmt, at inspector.Cursor) bool {
	values := ret.Results[:len(ret.Results)-1]
	if r.info.Types[values[0]].IsNil() && !slices.ContainsFunc(values, func(e ast.Expr) bool { return !r.isZero(e) }) {
		return true // no library takes a nil result for a success
	}
	// A variable that is used nowhere else would become an unused one.
	fn, _ := r.function(at)
	usedOnlyHere := func(n ast.Node) bool {
		v := r.variable(n)
		return v != nil && v.Kind() == types.LocalVar && !contains(fn.Node(), func(n ast.Node) bool {
			id, ok := n.(*ast.Ident)
			return ok && r.info.Uses[id] == v && !within(id.Pos(), ret)
		})
	}
	if slices.ContainsFunc(values, func(e ast.Expr) bool { return contains(e, usedOnlyHere) || r.callee(e) != nil }) {
		return false
	}
	err := ret.Results[len(values)]
	return r.calls(err, "fmt.Errorf", "errors.New") || r.isKnownFailure(at, r.text(err))
}

// failedResult returns the code that makes a flagged result of type t from the text between.
func (r *rewrite) failedResult(t types.Type) (open, closing string, ok bool) {
	name := namedType(t)
	if name == nil {
		return "", "", false
	}
	for _, code := range failedResults[key(name)] {
		if code.since.precedes(t) {
			return r.spell(code.open, name.Pkg()), code.close, true
		}
	}
	return "", "", false
}

package fix

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

func (r *rewrite) swap(repair finding.Swap) bool {
	in, ok := r.find(repair.In)
	if !ok {
		return false
	}
	a, okA := operandAt(in, repair.A)
	b, okB := operandAt(in, repair.B)
	if !okA || !okB || !types.Identical(r.typeAt(a), r.typeAt(b)) {
		return false
	}
	r.replace(a.Node(), r.text(b.Node()))
	r.replace(b.Node(), r.text(a.Node()))
	return true
}

// operandAt returns an argument of a call, or the value of an element of a literal.
func operandAt(in inspector.Cursor, i int) (inspector.Cursor, bool) {
	switch n := in.Node().(type) {
	case *ast.CallExpr:
		if i < len(n.Args) {
			return in.ChildAt(edge.CallExpr_Args, i), true
		}
	case *ast.CompositeLit:
		if i >= len(n.Elts) {
			break
		}
		element := in.ChildAt(edge.CompositeLit_Elts, i)
		if _, keyed := n.Elts[i].(*ast.KeyValueExpr); keyed {
			element = element.ChildAt(edge.KeyValueExpr_Value, -1)
		}
		return element, true
	}
	return in, false
}

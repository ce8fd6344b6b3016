package fix

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ast/inspector"
)

var errorType = types.Universe.Lookup("error").Type()

func isError(t types.Type) bool { return t != nil && types.AssignableTo(t, errorType) }

func isBasic(t types.Type, kind types.BasicInfo) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}

// namedType returns the declaration of t, or of what t points to.
func namedType(t types.Type) *types.TypeName {
	if named, ok := deref(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		return named.Obj()
	}
	return nil
}

func deref(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// typeAt returns the type of the expression at c, or the invalid type.
func (r *rewrite) typeAt(c inspector.Cursor) types.Type {
	if expr, ok := c.Node().(ast.Expr); ok && r.info.TypeOf(expr) != nil {
		return types.Default(r.info.TypeOf(expr))
	}
	return types.Typ[types.Invalid]
}

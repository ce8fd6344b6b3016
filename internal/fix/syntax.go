package fix

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"
)

// callee returns the function that n calls, if n is a call of a declared function.
func (r *rewrite) callee(n ast.Node) *types.Func {
	if call, ok := n.(*ast.CallExpr); ok {
		if fn, ok := typeutil.Callee(r.info, call).(*types.Func); ok && fn.Pkg() != nil {
			return fn
		}
	}
	return nil
}

// calls reports whether n calls one of the functions, given by full name.
func (r *rewrite) calls(n ast.Node, names ...string) bool {
	fn := r.callee(n)
	return fn != nil && slices.Contains(names, fn.FullName())
}

// calleeName returns the last identifier in the name of the function called.
func calleeName(call *ast.CallExpr) ast.Node {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		return selector.Sel
	}
	return call.Fun
}

func (r *rewrite) isAppend(call *ast.CallExpr) bool {
	return typeutil.Callee(r.info, call) == types.Universe.Lookup("append")
}

func (r *rewrite) constantString(e ast.Expr) (string, bool) {
	if value := r.info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// variable returns the variable that n names, if n is an identifier.
func (r *rewrite) variable(n ast.Node) *types.Var {
	id, _ := n.(*ast.Ident)
	v, _ := r.info.ObjectOf(id).(*types.Var)
	return v
}

// contains reports whether n or any node in it matches.
func contains(n ast.Node, match func(ast.Node) bool) bool {
	for inner := range ast.Preorder(n) {
		if match(inner) {
			return true
		}
	}
	return false
}

func (r *rewrite) mentions(n ast.Node, v *types.Var) bool {
	return contains(n, func(n ast.Node) bool { return r.variable(n) == v })
}

// assigns reports whether a statement in n gives v a value.
func (r *rewrite) assigns(n ast.Node, v *types.Var) bool {
	return contains(n, func(n ast.Node) bool {
		assign, ok := n.(*ast.AssignStmt)
		return ok && slices.ContainsFunc(assign.Lhs, func(e ast.Expr) bool { return r.variable(e) == v })
	})
}

func within(pos token.Pos, n ast.Node) bool { return n.Pos() <= pos && pos < n.End() }

// comparedWithNil returns x and the operator if e is x == nil or x != nil.
func (r *rewrite) comparedWithNil(e ast.Expr) (ast.Expr, token.Token) {
	if binary, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && r.info.Types[binary.Y].IsNil() {
		return binary.X, binary.Op
	}
	return nil, token.ILLEGAL
}

// operands splits e at each op.
func operands(e ast.Expr, op token.Token) []ast.Expr {
	if binary, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && binary.Op == op {
		return append(operands(binary.X, op), operands(binary.Y, op)...)
	}
	return []ast.Expr{e}
}

// inList reports whether c is a statement that others can be put beside.
func inList(c inspector.Cursor) bool {
	switch c.Node().(type) {
	case *ast.CaseClause, *ast.CommClause:
		return false
	}
	kind := c.ParentEdgeKind()
	return kind == edge.BlockStmt_List || kind == edge.CaseClause_Body || kind == edge.CommClause_Body
}

// enclosing returns the nearest node at or above c that has one of the types.
func enclosing(c inspector.Cursor, kinds ...ast.Node) (inspector.Cursor, bool) {
	for found := range c.Enclosing(kinds...) {
		return found, true
	}
	return inspector.Cursor{}, false
}

// function returns the function around c and its signature, which is nil at package level.
func (r *rewrite) function(c inspector.Cursor) (inspector.Cursor, *types.Signature) {
	fn, ok := enclosing(c, (*ast.FuncDecl)(nil), (*ast.FuncLit)(nil))
	if !ok {
		return r.root, nil
	}
	if decl, ok := fn.Node().(*ast.FuncDecl); ok {
		return fn, r.info.Defs[decl.Name].(*types.Func).Signature()
	}
	return fn, r.typeAt(fn).(*types.Signature)
}

// following returns the statements after c in its list.
func following(c inspector.Cursor) []ast.Stmt {
	var list []ast.Stmt
	for next, ok := c.NextSibling(); ok; next, ok = next.NextSibling() {
		list = append(list, next.Node().(ast.Stmt))
	}
	return list
}

// exit returns how a block ends: RETURN, BREAK, CONTINUE, GOTO, or ILLEGAL if it runs on.
func exit(block *ast.BlockStmt) token.Token {
	if len(block.List) > 0 {
		switch last := block.List[len(block.List)-1].(type) {
		case *ast.ReturnStmt:
			return token.RETURN
		case *ast.BranchStmt:
			return last.Tok
		}
	}
	return token.ILLEGAL
}

// keyed returns the value that lit gives to a field or a constant key.
func (r *rewrite) keyed(lit *ast.CompositeLit, key string) ast.Expr {
	for _, element := range lit.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if name, ok := r.constantString(pair.Key); ok && name == key || !ok && r.text(pair.Key) == key {
				return pair.Value
			}
		}
	}
	return nil
}

// literal returns the composite literal that n is or takes the address of.
func literal(n ast.Node) *ast.CompositeLit {
	if unary, ok := n.(*ast.UnaryExpr); ok && unary.Op == token.AND {
		n = unary.X
	}
	lit, _ := n.(*ast.CompositeLit)
	return lit
}

package load

import (
	"go/ast"
	"go/token"
)

// mentions visits a dependency's declaration. It cuts out what has no bearing
// on the declared types, and reaches what the rest refers to.
type mentions struct {
	*reach
	imports    importScope
	depth      depth
	typeParams *ast.FieldList // the declaration's, or nil
}

func (m *mentions) Visit(syntax ast.Node) ast.Visitor {
	switch syntax := syntax.(type) {
	case *ast.Ident:
		if !m.reachName(syntax.Name, m.depth) {
			m.imports.wantUnqualified(syntax.Name, m.depth)
		}
	case *ast.SelectorExpr:
		m.selector(syntax)
	case *ast.TypeSpec:
		m.typeSpec(syntax)
	case *ast.StructType:
		m.unnamedStruct(syntax)
		return m
	case *ast.Field:
		ast.Walk(m, syntax.Type)
	case *ast.IndexExpr:
		m.instance(syntax.X, syntax.Index)
	case *ast.IndexListExpr:
		m.instance(syntax.X, syntax.Indices...)
	case *ast.ArrayType:
		m.walkAt(whole, syntax.Len)
		ast.Walk(m, syntax.Elt)
	case *ast.FuncDecl:
		m.typeParams = syntax.Type.TypeParams
		if syntax.Recv != nil {
			ast.Walk(m, syntax.Recv)
		}
		ast.Walk(m, syntax.Type)
	case *ast.InterfaceType:
		for _, method := range syntax.Methods.List {
			for _, name := range method.Names {
				m.mentionMethod(name.Name)
			}
		}
		return m
	case *ast.GenDecl:
		for _, spec := range syntax.Specs {
			if spec, ok := spec.(*ast.ValueSpec); ok && syntax.Tok == token.VAR && spec.Type != nil {
				spec.Values = nil
			}
		}
		return m
	case *ast.ValueSpec:
		m.walkAt(m.depth, syntax.Type)
		m.walkAt(whole, syntax.Values...)
	case *ast.FuncLit:
		syntax.Body.List = nil
		return m
	case *ast.CompositeLit:
		if !countsElements(syntax) {
			syntax.Elts = nil
		}
		return m
	default:
		return m
	}
	return nil
}

func (m *mentions) walkAt(to depth, exprs ...ast.Expr) {
	outer := m.depth
	m.depth = to
	for _, expr := range exprs {
		if expr != nil {
			ast.Walk(m, expr)
		}
	}
	m.depth = outer
}

func (m *mentions) selector(selector *ast.SelectorExpr) {
	if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Name == "C" && len(m.node.CgoFiles) > 0 {
		m.node.gaps |= invalidTypes
	}
	if !m.imports.wantQualified(selector, m.depth) {
		m.mentionMethod(selector.Sel.Name)
		ast.Walk(m, selector.X)
	}
}

// instance keeps the methods of type arguments, which their constraints may ask for.
func (m *mentions) instance(generic ast.Expr, arguments ...ast.Expr) {
	ast.Walk(m, generic)
	m.walkAt(max(m.depth, usable), arguments...)
}

// countsElements reports whether the literal is of the form [...]T{}.
func countsElements(literal *ast.CompositeLit) bool {
	array, ok := literal.Type.(*ast.ArrayType)
	if ok {
		_, ok = array.Len.(*ast.Ellipsis)
	}
	return ok
}

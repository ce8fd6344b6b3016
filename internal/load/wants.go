package load

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// wantMentioned asks the imports of a project's file for every name that it may take
// from them. Any of its exported identifiers may also be the name of a dependency's field.
func wantMentioned(n *node, file *ast.File) {
	var scope importScope
	for _, spec := range file.Imports {
		scope.add(n, spec)
	}
	scope = slices.DeleteFunc(scope, func(i namedImport) bool { return i.pkg.owned() })
	ast.Inspect(file, func(syntax ast.Node) bool {
		switch syntax := syntax.(type) {
		case *ast.SelectorExpr:
			scope.wantQualified(syntax, usable)
		case *ast.Ident:
			if token.IsExported(syntax.Name) {
				n.fieldNames[syntax.Name] = true
				scope.wantUnqualified(syntax.Name, usable)
			}
		}
		return true
	})
}

// An importScope holds the imports of one file. It ignores shadowing, which can
// only make it ask for too much.
type importScope []namedImport

type namedImport struct {
	name string
	pkg  *node
}

func (s *importScope) add(n *node, spec *ast.ImportSpec) {
	path, _ := strconv.Unquote(spec.Path.Value) // a bad path resolves to nothing
	switch imported := n.resolve(path); {
	case imported == nil:
	case spec.Name != nil:
		*s = append(*s, namedImport{spec.Name.Name, imported})
	default:
		*s = append(*s, namedImport{imported.Name, imported})
	}
}

// wantQualified asks for the name if the selector is of the form pkg.Name, and reports whether it is.
func (s importScope) wantQualified(selector *ast.SelectorExpr, to depth) bool {
	qualifier, ok := selector.X.(*ast.Ident)
	return ok && s.want(qualifier.Name, selector.Sel.Name, to)
}

// wantUnqualified asks every dot import for the name.
func (s importScope) wantUnqualified(name string, to depth) {
	if token.IsExported(name) {
		s.want(".", name, to)
	}
}

func (s importScope) want(qualifier, name string, to depth) (found bool) {
	for _, imported := range s {
		if imported.name == qualifier {
			imported.pkg.want(name, to)
			found = true
		}
	}
	return found
}

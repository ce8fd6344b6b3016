package fix

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
)

// unusedImports returns the imports whose last use the edits remove.
func (f *File) unusedImports(edits []Edit) []*ast.ImportSpec {
	return slices.DeleteFunc(slices.Clone(f.syntax.Imports), func(spec *ast.ImportSpec) bool {
		lost, left := f.lostUses(edits, spec)
		return lost <= 0 || left > 0
	})
}

// lostUses counts the uses of an import that the edits remove and, if there are any, those that remain.
func (f *File) lostUses(edits []Edit, spec *ast.ImportSpec) (lost, left int) {
	imported := f.pkg.Info.PkgNameOf(spec)
	if imported == nil {
		return 0, 0
	}
	name := imported.Name()
	if !slices.ContainsFunc(edits, func(e Edit) bool { return strings.Contains(string(f.content[e.Start:e.End]), name) }) {
		return 0, 0
	}
	for n := range ast.Preorder(f.syntax) {
		if id, ok := n.(*ast.Ident); ok && f.pkg.Info.Uses[id] == imported {
			left++
		}
	}
	lost = qualifiers(f.content)[name] - qualifiers(splice(f.content, edits))[name]
	return lost, left - lost
}

// qualifiers counts the identifiers that stand before a dot, by name.
func qualifiers(content []byte) map[string]int {
	counts := map[string]int{}
	file, _ := parser.ParseFile(token.NewFileSet(), "", content, parser.SkipObjectResolution)
	for n := range ast.Preorder(file) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if id, ok := selector.X.(*ast.Ident); ok {
				counts[id.Name]++
			}
		}
	}
	return counts
}

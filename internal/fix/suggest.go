package fix

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// Suggest turns one rule's fixes for f into the form that analysis drivers apply.
// A driver may apply any subset of them, along with other rules', and checks nothing.
// The result has an element for each fix, which is empty if the fix is nil or must be withheld.
func (f *File) Suggest(fixes []*Fix) [][]analysis.SuggestedFix {
	var offered []*Fix
	for _, fix := range fixes {
		if fix != nil && fix.Fits(offered) {
			offered = append(offered, fix)
		}
	}
	offered = slices.DeleteFunc(offered, f.risksImport(editsOf(offered)))

	// Fixes that leave an import unused between them stand or fall together.
	unused := f.unusedImports(editsOf(offered))
	bundle := slices.DeleteFunc(slices.Clone(offered), func(fix *Fix) bool {
		return !slices.ContainsFunc(unused, func(spec *ast.ImportSpec) bool {
			lost, _ := f.lostUses(merge(fix.edits), spec)
			return lost > 0
		})
	})

	suggestions := make([][]analysis.SuggestedFix, len(fixes))
	for i, fix := range fixes {
		var edits []Edit
		switch {
		case slices.Contains(bundle, fix):
			edits = merge(editsOf(bundle), f.importEdits(bundle, unused))
		case slices.Contains(offered, fix):
			edits = merge(fix.edits, f.importEdits([]*Fix{fix}, nil))
		default:
			continue
		}
		suggestion := analysis.SuggestedFix{Message: fix.Title}
		for _, edit := range edits {
			suggestion.TextEdits = append(suggestion.TextEdits, analysis.TextEdit{
				Pos: f.tokens.Pos(edit.Start), End: f.tokens.Pos(edit.End), NewText: []byte(edit.Text),
			})
		}
		suggestions[i] = []analysis.SuggestedFix{suggestion}
	}
	return suggestions
}

// risksImport returns a test for the fixes that remove a use of fmt when all the uses that edits
// leave put an error in text. Another rule may remove those, and then neither would remove the import.
func (f *File) risksImport(edits []Edit) func(*Fix) bool {
	r := &rewrite{File: f, info: f.pkg.Info}
	i := slices.IndexFunc(f.syntax.Imports, func(spec *ast.ImportSpec) bool { return importPath(spec) == "fmt" })
	if i < 0 {
		return func(*Fix) bool { return false }
	}
	_, left := f.lostUses(edits, f.syntax.Imports[i])
	texts := 0
	for n := range ast.Preorder(f.syntax) {
		if r.calls(n, "fmt.Sprintf", "fmt.Sprint") && slices.ContainsFunc(n.(*ast.CallExpr).Args, func(arg ast.Expr) bool {
			return isError(r.info.TypeOf(r.errorIn(arg)))
		}) {
			texts++
		}
	}
	return func(fix *Fix) bool {
		lost, _ := f.lostUses(merge(fix.edits), f.syntax.Imports[i])
		return fix.Title == returnResultTitle && lost > 0 && left > 0 && left <= texts
	}
}

package fix

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"slices"
)

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// merge orders edits and drops repeats, which arise when one change cures several findings.
func merge(edits ...[]Edit) []Edit {
	all := slices.Concat(edits...)
	slices.SortStableFunc(all, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return slices.Compact(all)
}

// disjoint reports whether the edits can all be made, in only one way.
func disjoint(edits ...[]Edit) bool {
	all := merge(edits...)
	for i := 1; i < len(all); i++ {
		if all[i].Start < all[i-1].End || all[i].End == all[i-1].Start {
			return false
		}
	}
	return true
}

func editsOf(fixes []*Fix) []Edit {
	var edits []Edit
	for _, fix := range fixes {
		edits = append(edits, fix.edits...)
	}
	return merge(edits)
}

// Fits reports whether fix can be applied along with others.
func (fix *Fix) Fits(others []*Fix) bool { return disjoint(fix.edits, editsOf(others)) }

// Same reports whether two fixes are one change.
func (fix *Fix) Same(other *Fix) bool { return slices.Equal(fix.edits, other.edits) }

func splice(content []byte, edits []Edit) []byte {
	var out []byte
	done := 0
	for _, edit := range edits {
		out = append(append(out, content[done:edit.Start]...), edit.Text...)
		done = edit.End
	}
	return append(out, content[done:]...)
}

// Apply returns the file's content with the fixes, which must fit together, and the imports that it then needs.
func (f *File) Apply(fixes []*Fix) []byte {
	edits := editsOf(fixes)
	return reformat(f.content, splice(f.content, merge(edits, f.importEdits(fixes, f.unusedImports(edits)))))
}

var (
	byteOrderMark = []byte("\uFEFF")
	lf, crlf      = []byte("\n"), []byte("\r\n")
)

// usesCRLF reports whether most lines end that way.
func usesCRLF(content []byte) bool { return 2*bytes.Count(content, crlf) > bytes.Count(content, lf) }

// reformat runs gofmt on what changed. It keeps line endings, a byte order mark,
// and the layout of the other declarations in a file that gofmt had not formatted.
func reformat(before, after []byte) []byte {
	if rest, ok := bytes.CutPrefix(before, byteOrderMark); ok {
		return slices.Concat(byteOrderMark, reformat(rest, after[len(byteOrderMark):]))
	}
	if bytes.Equal(gofmt(before), before) {
		return gofmt(after)
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", after, parser.SkipObjectResolution)
	if err != nil {
		return after
	}
	var edits []Edit
	for _, decl := range file.Decls {
		start, end := offsets(fset, decl)
		if !bytes.Contains(before, after[start:end]) {
			edits = append(edits, Edit{start, end, string(gofmt(after[start:end]))})
		}
	}
	return splice(after, edits)
}

func offsets(fset *token.FileSet, n ast.Node) (start, end int) {
	file := fset.File(n.Pos())
	return file.Offset(n.Pos()), file.Offset(n.End())
}

// gofmt leaves code that does not parse as it is, for the type check to reject.
func gofmt(code []byte) []byte {
	formatted, err := format.Source(code)
	if err != nil {
		return code
	}
	if usesCRLF(code) {
		return bytes.ReplaceAll(formatted, lf, crlf)
	}
	return formatted
}

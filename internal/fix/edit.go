package fix

import (
	"bytes"
	"cmp"
	"go/format"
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
	return gofmt(splice(f.content, merge(edits, f.importEdits(fixes, f.unusedImports(edits)))))
}

var (
	byteOrderMark = []byte("\uFEFF")
	lf, crlf      = []byte("\n"), []byte("\r\n")
)

// usesCRLF reports whether most lines end that way.
func usesCRLF(content []byte) bool { return 2*bytes.Count(content, crlf) > bytes.Count(content, lf) }

// gofmt keeps line endings and a byte order mark. It leaves code that does not parse for the type check to reject.
func gofmt(code []byte) []byte {
	formatted, err := format.Source(code)
	if err != nil {
		return code
	}
	if usesCRLF(code) {
		formatted = bytes.ReplaceAll(formatted, lf, crlf)
	}
	if bytes.HasPrefix(code, byteOrderMark) {
		return slices.Concat(byteOrderMark, formatted)
	}
	return formatted
}

package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A newImport is a package that a fix needs and the file lacks.
type newImport struct{ path, name string }

func (i newImport) spec() string {
	if i.name == path.Base(i.path) {
		return strconv.Quote(i.path)
	}
	return i.name + " " + strconv.Quote(i.path)
}

func importPath(spec *ast.ImportSpec) string {
	unquoted, _ := strconv.Unquote(spec.Path.Value) // it parsed
	return unquoted
}

// CanImport reports whether Go's rule on internal directories lets one package import another.
func CanImport(importer, imported string) bool {
	i := strings.LastIndex("/"+imported+"/", "/internal/")
	return imported != "" && (i < 0 || i > 0 && strings.HasPrefix(importer+"/", imported[:i]))
}

// importEdits adds the fixes' imports and removes the unused ones.
func (f *File) importEdits(fixes []*Fix, unused []*ast.ImportSpec) []Edit {
	var added []newImport
	for _, fix := range fixes {
		added = append(added, fix.imports...)
	}
	slices.SortFunc(added, func(a, b newImport) int { return cmp.Compare(a.path, b.path) })

	var edits []Edit
	var block *ast.GenDecl // the last import declaration with parentheses
	after := ast.Node(f.syntax.Name)
	for _, decl := range f.syntax.Decls {
		decl, ok := decl.(*ast.GenDecl)
		if !ok || decl.Tok != token.IMPORT {
			break
		}
		if after = decl; len(decl.Specs) > 0 && f.line(decl.Pos()) < f.line(decl.Specs[0].Pos()) && f.startsLine(decl.End()-1) {
			block = decl
		}
		for _, spec := range decl.Specs {
			if !slices.Contains(unused, spec.(*ast.ImportSpec)) {
				continue
			}
			if decl.Lparen.IsValid() {
				edits = append(edits, f.remove(spec))
			} else {
				edits = append(edits, f.remove(decl))
			}
		}
	}
	for _, i := range slices.Compact(added) {
		if block != nil {
			edits = append(edits, f.addToBlock(block, i))
			continue
		}
		pos, text := f.endWithComment(after), "\nimport "+i.spec()
		if after == f.syntax.Name {
			text = "\n" + text
		}
		edits = append(edits, f.edit(pos, pos, text))
	}
	return edits
}

// remove deletes n, and its line if it has one to itself.
func (f *File) remove(n ast.Node) Edit {
	start := n.Pos()
	if f.startsLine(start) {
		start = f.endOfLineAbove(start)
	}
	return f.edit(start, f.endWithComment(n), "")
}

// addToBlock puts an import in the group of its closest relative, or in a new group at the end.
func (f *File) addToBlock(block *ast.GenDecl, added newImport) Edit {
	closest, best := len(block.Specs)-1, 0
	for i, spec := range block.Specs {
		if score := f.kinship(importPath(spec.(*ast.ImportSpec)), added.path); score >= max(best, 1) {
			closest, best = i, score
		}
	}
	if best == 0 {
		pos := f.endWithComment(block.Specs[closest])
		return f.edit(pos, pos, "\n\n\t"+added.spec())
	}
	adjacent := func(i int) bool {
		return i > 0 && i < len(block.Specs) && f.line(f.startWithComment(block.Specs[i])) <= f.line(block.Specs[i-1].End())+1
	}
	for adjacent(closest + 1) {
		closest++
	}
	for ; importPath(block.Specs[closest].(*ast.ImportSpec)) > added.path; closest-- {
		if !adjacent(closest) {
			pos := f.endOfLineAbove(f.startWithComment(block.Specs[closest]))
			return f.edit(pos, pos, "\n\t"+added.spec())
		}
	}
	pos := f.endWithComment(block.Specs[closest])
	return f.edit(pos, pos, "\n\t"+added.spec())
}

// kinship scores how well two imports belong in one group: by the leading elements that their paths share.
func (f *File) kinship(a, b string) int {
	if f.isStandard(a) && f.isStandard(b) {
		return 1
	}
	as, bs := strings.Split(a, "/"), strings.Split(b, "/")
	shared := 0
	for shared < min(len(as), len(bs)) && as[shared] == bs[shared] {
		shared++
	}
	return shared
}

func (f *File) isStandard(pkgPath string) bool {
	first, _, _ := strings.Cut(pkgPath, "/")
	own, _, _ := strings.Cut(f.pkg.Types.Path(), "/")
	return first != own && !strings.Contains(first, ".")
}

package fix

import (
	"cmp"
	"go/ast"
	"go/parser"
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

// qualifier returns the prefix, such as "mcp.", for a package's names, and imports the package if need be.
func (r *rewrite) qualifier(pkgPath, name string) string {
	if pkgPath == r.pkg.Types.Path() {
		return ""
	}
	for _, spec := range r.syntax.Imports {
		imported := r.info.PkgNameOf(spec)
		if importPath(spec) != pkgPath || imported == nil || imported.Name() == "_" {
			continue
		}
		if imported.Name() == "." {
			return ""
		}
		r.unspellable = r.unspellable || r.lookup(imported.Name(), r.pos) != imported
		return imported.Name() + "."
	}
	r.unspellable = r.unspellable || !CanImport(r.pkg.Types.Path(), pkgPath)
	// Every fix in the file must arrive at the same name.
	added := newImport{pkgPath, freeName(r.declaredAnywhere, name)}
	r.fix.imports = append(r.fix.imports, added)
	return added.name + "."
}

func (r *rewrite) declaredAnywhere(name string) bool {
	return r.lookup(name, r.syntax.Name.Pos()) != nil || contains(r.syntax, func(n ast.Node) bool {
		id, ok := n.(*ast.Ident)
		return ok && id.Name == name && r.info.ObjectOf(id) != nil && r.info.ObjectOf(id).Parent() != nil
	})
}

// CanImport reports whether Go's rule on internal directories lets one package import another.
func CanImport(importer, imported string) bool {
	i := strings.LastIndex("/"+imported+"/", "/internal/")
	return imported != "" && (i < 0 || i > 0 && strings.HasPrefix(importer+"/", imported[:i]))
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

// unusedImports returns the imports whose last use the edits remove.
func (f *File) unusedImports(edits []Edit) []*ast.ImportSpec {
	return slices.DeleteFunc(slices.Clone(f.syntax.Imports), func(spec *ast.ImportSpec) bool {
		lost, left := f.lostUses(edits, spec)
		return lost <= 0 || left > 0
	})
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

func (f *File) endOfLineAbove(pos token.Pos) token.Pos {
	end := f.tokens.LineStart(f.line(pos)) - 1
	if f.content[f.offset(end)-1] == '\r' {
		end--
	}
	return end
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

// Package fix turns findings into edits of the source.
//
// A rewrite changes as few bytes as it can, so that comments survive and
// several fixes fit in one expression. One that is unsure of the code offers nothing.
package fix

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

// A Package is a type-checked package. Info needs Types, Defs, Uses and Implicits.
type Package struct {
	Fset  *token.FileSet
	Files []*ast.File
	Types *types.Package
	Info  *types.Info
	// Reserved lists further names that a new import must not take.
	Reserved []string
}

// A File is a file of a package, ready to be fixed.
type File struct {
	pkg     Package
	syntax  *ast.File
	tokens  *token.File
	root    inspector.Cursor
	content []byte
}

// File returns the named file, or nil unless the package has one that was parsed from content.
func (p Package) File(name string, content []byte) *File {
	for _, syntax := range p.Files {
		if tokens := p.Fset.File(syntax.FileStart); tokens.Name() == name && tokens.Size() == len(content) {
			return &File{p, syntax, tokens, inspector.New([]*ast.File{syntax}).Root(), content}
		}
	}
	return nil
}

// A Fix cures one finding.
type Fix struct {
	Title   string
	edits   []Edit
	imports []newImport
	// UsesToolerr reports whether the new code calls the toolerr package.
	UsesToolerr bool
}

const returnResultTitle = "Return the failure as a result"

// Fix returns the cure for a finding in f, or nil if there is no safe one.
// toolerr is that package's import path; without it, the fixes that need it are not offered.
func (f *File) Fix(found finding.Finding, toolerr string) *Fix {
	r := &rewrite{File: f, info: f.pkg.Info, toolerrPath: toolerr}
	at, ok := f.find(found.Location)
	if !ok {
		return nil
	}
	r.pos = at.Node().Pos()
	switch repair := found.Repair.(type) {
	case finding.Categorise:
		r.fix.Title, ok = "Send a category and log the cause", r.categorise(at, repair.Wording)
	case finding.Gate:
		r.fix.Title, ok = "Retry transient failures only", r.gate(at, repair)
	case finding.Gather:
		r.fix.Title, ok = "Send the results in one message", r.gather(repair)
	case finding.SetFlag:
		r.fix.Title, ok = "Flag the failure", r.setFlag(at, repair.When)
	case finding.Swap:
		r.fix.Title, ok = "Swap the id and the content", r.swap(repair)
	case finding.ReturnResult:
		r.fix.Title, ok = returnResultTitle, r.returnResults(repair)
	default:
		return nil
	}
	if !ok || r.unspellable || !disjoint(r.fix.edits) {
		return nil
	}
	return &r.fix
}

// find returns the innermost node that covers exactly loc.
func (f *File) find(loc finding.Location) (inspector.Cursor, bool) {
	if loc.File != f.tokens.Name() || loc.EndOffset > len(f.content) {
		return inspector.Cursor{}, false
	}
	start, end := f.tokens.Pos(loc.Offset), f.tokens.Pos(loc.EndOffset)
	at, ok := f.root.FindByPos(start, end)
	return at, ok && at.Node().Pos() == start && at.Node().End() == end
}

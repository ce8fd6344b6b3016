package load

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"unsafe"

	"github.com/toolvet/toolvet/internal/load/outline"
)

// A sourceFile is a file of a dependency, whose declarations are parsed one by one.
type sourceFile struct {
	path    string
	decls   []declaration
	imports importScope
	entered bool // its imports have been parsed
}

type declaration struct {
	*outline.Decl
	file   *sourceFile
	depth  depth
	syntax ast.Decl
}

// outlineFiles reads a package into sources, which must not change while the files are in use.
// No part of it reaches their syntax: the parser works on copies.
func (l *loader) outlineFiles(n *node, sources *bytes.Buffer) []*sourceFile {
	sources.Reset()
	names := n.fileNames()
	ends := make([]int, len(names))
	for i, name := range names {
		n.fail(l.appendFile(sources, n.filePath(name)))
		ends[i] = sources.Len()
	}
	text := unsafe.String(unsafe.SliceData(sources.Bytes()), sources.Len())
	files, start := make([]*sourceFile, len(names)), 0
	for i, name := range names {
		files[i], start = newSourceFile(n.filePath(name), text[start:ends[i]]), ends[i]
	}
	return files
}

func (l *loader) appendFile(buffer *bytes.Buffer, path string) error {
	if src, ok := l.overlay[path]; ok {
		buffer.Write(src)
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	_, err = buffer.ReadFrom(file)
	return errors.Join(err, file.Close())
}

func newSourceFile(path, src string) *sourceFile {
	decls := outline.Split(src)
	file := &sourceFile{path: path, decls: make([]declaration, len(decls))}
	for i := range decls {
		file.decls[i] = declaration{Decl: &decls[i], file: file}
	}
	return file
}

// syntax returns the file as if it held only the declarations that were parsed.
func (f *sourceFile) syntax(packageName string) *ast.File {
	file := &ast.File{Name: ast.NewIdent(packageName)}
	for i := range f.decls {
		if syntax := f.decls[i].syntax; syntax != nil {
			file.Decls = append(file.Decls, syntax)
		}
	}
	return file
}

// A declarationParser parses the declarations of one dependency.
type declarationParser struct {
	node    *node
	fset    *token.FileSet
	scratch bytes.Buffer
}

// parse returns a declaration's syntax, or nil if it has an error. It is parsed
// as a file of its own, so its positions name the right file but not the right line.
func (p *declarationParser) parse(d *declaration) ast.Decl {
	if d.syntax != nil {
		return d.syntax
	}
	p.enter(d.file)
	p.scratch.Reset()
	p.scratch.WriteString("package p;" + d.Keyword.String() + " ")
	p.scratch.WriteString(d.Text)
	if d.Keyword == token.FUNC {
		p.scratch.WriteString("{}") // a generic function must have a body
	}
	file, err := parser.ParseFile(p.fset, d.file.path, &p.scratch, parser.SkipObjectResolution)
	if err != nil || len(file.Decls) != 1 {
		p.node.fail(fmt.Errorf("%s: syntax error in %s %s", d.file.path, d.Keyword, strings.Join(d.Names, ", ")))
		return nil
	}
	d.syntax = file.Decls[0]
	return d.syntax
}

func (p *declarationParser) enter(file *sourceFile) {
	if file.entered {
		return
	}
	file.entered = true
	for i := 0; i < len(file.decls) && file.decls[i].Keyword == token.IMPORT; i++ {
		if decl, ok := p.parse(&file.decls[i]).(*ast.GenDecl); ok {
			file.imports.add(p.node, decl.Specs[0].(*ast.ImportSpec))
		}
	}
}

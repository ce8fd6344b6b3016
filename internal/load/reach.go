package load

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/toolvet/toolvet/internal/load/outline"
)

// A reach finds the declarations of a dependency that its wanted names lead to.
//
// A type comes with all its fields and exported methods, so importers see it as
// it is. An unexported method matters to them only if an interface or an
// initialiser names it.
type reach struct {
	node      *node
	fset      *token.FileSet
	byName    map[string]*declaration   // the package scope
	methods   map[string][]*declaration // by the name of the receiver's type
	mentioned map[string]bool           // unexported method names that matter
	waiting   map[string][]*declaration // unexported methods of reached types, by name
	queue     []*declaration
	scratch   bytes.Buffer
}

type declaration struct {
	*outline.Decl
	file    *sourceFile
	reached bool
	syntax  ast.Decl
}

type sourceFile struct {
	path    string
	decls   []declaration
	imports importScope
	entered bool // its imports have been parsed
}

var sourceBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// parseWanted parses what importers can reach of a dependency, and passes on
// what that mentions to its own imports.
func (l *loader) parseWanted(n *node) {
	r := reach{
		node: n, fset: l.fset,
		byName: map[string]*declaration{}, methods: map[string][]*declaration{},
		mentioned: map[string]bool{}, waiting: map[string][]*declaration{},
	}
	sources := sourceBuffers.Get().(*bytes.Buffer)
	defer sourceBuffers.Put(sources)
	sources.Reset()
	var files []*sourceFile
	for _, name := range n.fileNames() {
		path, start := n.filePath(name), sources.Len()
		n.fail(l.appendFile(sources, path))
		// No part of this string outlives the call: the parser works on copies.
		src := sources.Bytes()[start:]
		files = append(files, r.index(path, unsafe.String(unsafe.SliceData(src), len(src))))
	}
	slices.Sort(n.wanted) // importers came in any order, and the first error is kept
	for _, name := range n.wanted {
		r.reachName(name)
	}
	for _, receiver := range slices.Sorted(maps.Keys(r.methods)) {
		// Methods declared on an alias belong to a type that does not lead to them.
		if d := r.byName[receiver]; d != nil && d.Alias {
			r.enqueue(d)
		}
	}
	for len(r.queue) > 0 {
		d := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		r.follow(d)
	}
	for _, file := range files {
		if file.entered {
			n.files = append(n.files, file.syntax(n.Name))
		}
	}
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

func (r *reach) index(path, src string) *sourceFile {
	decls := outline.Split(src)
	file := &sourceFile{path: path, decls: make([]declaration, len(decls))}
	for i := range decls {
		d := &file.decls[i]
		d.Decl, d.file = &decls[i], file
		if d.Receiver != "" {
			r.methods[d.Receiver] = append(r.methods[d.Receiver], d)
			continue
		}
		for _, name := range d.Names {
			if name != "_" {
				r.byName[name] = d
			}
		}
	}
	return file
}

func (r *reach) reachName(name string) bool {
	d := r.byName[name]
	if d != nil {
		r.enqueue(d)
	}
	return d != nil
}

func (r *reach) enqueue(d *declaration) {
	if !d.reached {
		d.reached = true
		r.queue = append(r.queue, d)
	}
}

// follow parses a declaration and reaches all that it depends on.
func (r *reach) follow(d *declaration) {
	r.enter(d.file)
	if r.parse(d); d.syntax == nil {
		return
	}
	ast.Walk(mentions{r, d.file.imports}, d.syntax)
	if d.Keyword != token.TYPE {
		return
	}
	for _, method := range r.methods[d.Names[0]] {
		if name := method.Names[0]; token.IsExported(name) || r.mentioned[name] {
			r.enqueue(method)
		} else {
			r.waiting[name] = append(r.waiting[name], method)
		}
	}
}

func (r *reach) mentionMethod(name string) {
	if !token.IsExported(name) && !r.mentioned[name] {
		r.mentioned[name] = true
		for _, method := range r.waiting[name] {
			r.enqueue(method)
		}
	}
}

func (r *reach) enter(file *sourceFile) {
	if file.entered {
		return
	}
	file.entered = true
	for i := 0; i < len(file.decls) && file.decls[i].Keyword == token.IMPORT; i++ {
		if r.parse(&file.decls[i]); file.decls[i].syntax != nil {
			file.imports.add(r.node, file.decls[i].syntax.(*ast.GenDecl).Specs[0].(*ast.ImportSpec))
		}
	}
}

// parse parses a declaration as a file of its own, so its positions name the
// right file but not the right line.
func (r *reach) parse(d *declaration) {
	r.scratch.Reset()
	r.scratch.WriteString("package p;" + d.Keyword.String() + " ")
	r.scratch.WriteString(d.Text)
	if d.Keyword == token.FUNC {
		r.scratch.WriteString("{}") // a generic function must have a body
	}
	file, err := parser.ParseFile(r.fset, d.file.path, &r.scratch, parser.SkipObjectResolution)
	if err != nil || len(file.Decls) != 1 {
		r.node.fail(fmt.Errorf("%s: syntax error in %s %s", d.file.path, d.Keyword, strings.Join(d.Names, ", ")))
		return
	}
	d.syntax = file.Decls[0]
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

// mentions visits a declaration. It cuts out what has no bearing on the
// declared types, and reaches what the rest refers to.
type mentions struct {
	*reach
	imports importScope
}

func (m mentions) Visit(syntax ast.Node) ast.Visitor {
	switch syntax := syntax.(type) {
	case *ast.Ident:
		if !m.reachName(syntax.Name) {
			m.imports.wantUnqualified(syntax.Name)
		}
	case *ast.SelectorExpr:
		if qualifier, ok := syntax.X.(*ast.Ident); ok && qualifier.Name == "C" && len(m.node.CgoFiles) > 0 {
			m.node.gaps |= invalidTypes
		}
		if !m.imports.wantQualified(syntax) {
			m.mentionMethod(syntax.Sel.Name)
			ast.Walk(m, syntax.X)
		}
		return nil
	case *ast.Field:
		ast.Walk(m, syntax.Type)
		return nil
	case *ast.FuncDecl:
		if syntax.Recv != nil {
			ast.Walk(m, syntax.Recv)
		}
		ast.Walk(m, syntax.Type)
		return nil
	case *ast.InterfaceType:
		for _, method := range syntax.Methods.List {
			for _, name := range method.Names {
				m.mentionMethod(name.Name)
			}
		}
	case *ast.GenDecl:
		for _, spec := range syntax.Specs {
			if spec, ok := spec.(*ast.ValueSpec); ok && syntax.Tok == token.VAR && spec.Type != nil {
				spec.Values = nil
			}
		}
	case *ast.FuncLit:
		syntax.Body.List = nil
	case *ast.CompositeLit:
		if !countsElements(syntax) {
			syntax.Elts = nil
		}
	}
	return m
}

// countsElements reports whether the literal is of the form [...]T{}.
func countsElements(literal *ast.CompositeLit) bool {
	array, ok := literal.Type.(*ast.ArrayType)
	if ok {
		_, ok = array.Len.(*ast.Ellipsis)
	}
	return ok
}

// Package lower turns a type-checked package into its [ir.Package].
package lower

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/directive"
	"github.com/toolvet/toolvet/internal/ir"
)

// Package lowers the files that are not tests. It needs their comments, and the
// Types, Defs, Uses, Selections and Implicits of info.
func Package(fset *token.FileSet, files []*ast.File, pkg *types.Package, info *types.Info) (out *ir.Package, err error) {
	p := &packageBuilder{
		info:      info,
		out:       &ir.Package{Path: pkg.Path(), Name: pkg.Name()},
		typeTable: newTypeTable(),
	}
	defer func() {
		if r := recover(); r != nil {
			out, err = nil, fmt.Errorf("internal error while reading %s: %v", cmp.Or(p.reading, pkg.Path()), r)
		}
	}()

	var sources []*source
	for _, file := range files {
		src, err := newSource(fset, file)
		if err != nil {
			return nil, err
		}
		if src != nil && !src.isTestCode() {
			sources = append(sources, src)
		}
	}
	slices.SortFunc(sources, func(a, b *source) int { return cmp.Compare(a.out.Path, b.out.Path) })
	for _, src := range sources {
		p.file(src)
	}
	slices.Sort(p.out.Imports)
	p.out.Imports = slices.Compact(p.out.Imports)
	return p.out, nil
}

type packageBuilder struct {
	*typeTable
	info    *types.Info
	out     *ir.Package
	src     *source
	reading string     // the function being lowered, for the report of a panic
	spare   []ir.Value // values are allocated in batches
}

func (p *packageBuilder) file(src *source) {
	p.src = src
	src.out.Package = p.out
	src.out.Directives = directive.Collect(p.out.Path, src.syntax, src.lines, src.span)
	p.out.Files = append(p.out.Files, src.out)

	var globals []*ast.ValueSpec
	for _, decl := range src.syntax.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			p.declaredFunc(decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ImportSpec:
					path, _ := strconv.Unquote(spec.Path.Value) // it parsed, so it is a string
					p.out.Imports = append(p.out.Imports, path)
				case *ast.TypeSpec:
					p.declaredType(spec)
				case *ast.ValueSpec:
					if decl.Tok == token.VAR && len(spec.Values) > 0 {
						globals = append(globals, spec)
					}
				}
			}
		}
	}
	if len(globals) > 0 {
		f := p.newFunc(&ir.Func{Key: p.uniqueKey("init")}, nil)
		for _, spec := range globals {
			f.valueSpec(spec)
		}
		f.finish()
	}
}

func (p *packageBuilder) uniqueKey(name string) string {
	return p.out.Path + "." + name + "#" + strconv.Itoa(len(p.out.Funcs))
}

func (p *packageBuilder) declaredFunc(decl *ast.FuncDecl) {
	obj, ok := p.info.Defs[decl.Name].(*types.Func)
	if !ok || decl.Body == nil {
		return
	}
	out := &ir.Func{Key: p.callee(obj).Key, Name: obj.Name(), Span: p.src.spanOf(decl)}
	if recv := obj.Signature().Recv(); recv != nil {
		out.Recv = p.typ(recv.Type())
	} else if out.Name == "init" || out.Name == "_" {
		out.Key = p.uniqueKey(out.Name)
	}
	f := p.newFunc(out, nil)
	f.body(obj.Signature(), decl.Body)
	f.finish()
}

func (p *packageBuilder) declaredType(spec *ast.TypeSpec) {
	obj := p.info.Defs[spec.Name]
	if obj == nil || spec.Assign.IsValid() || types.IsInterface(obj.Type()) {
		return
	}
	declared := ir.Declared{Type: p.typ(obj.Type())}
	for selection := range types.NewMethodSet(types.NewPointer(obj.Type())).Methods() {
		fn := selection.Obj().(*types.Func)
		declared.Methods = append(declared.Methods, ir.Method{Name: fn.Name(), Signature: spell(fn.Signature()), Func: funcKey(fn)})
	}
	p.out.Declared = append(p.out.Declared, declared)
}

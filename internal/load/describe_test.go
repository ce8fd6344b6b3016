package load_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
)

// describe gives the type and value of every expression, the structure of every named type
// that those lead to, and the exported methods of those that the files can hold a value of.
func describe(fset *token.FileSet, files []*ast.File, info *types.Info) map[string]string {
	d := description{map[string]string{}, map[visit]bool{}}
	for _, file := range files {
		for syntax := range ast.Preorder(file) {
			if expr, ok := syntax.(ast.Expr); ok && info.TypeOf(expr) != nil {
				key := fmt.Sprint(fset.Position(expr.Pos()), "+", expr.End()-expr.Pos())
				d.text[key] = fmt.Sprint(info.TypeOf(expr), " ", info.Types[expr].Value)
				d.add(info.TypeOf(expr), true)
			}
		}
	}
	return d.text
}

type description struct {
	text map[string]string
	seen map[visit]bool
}

type visit struct {
	t    types.Type
	held bool
}

func (d description) add(t types.Type, held bool) {
	if d.seen[visit{t, held}] {
		return
	}
	d.seen[visit{t, held}] = true
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		for arg := range t.TypeArgs().Types() {
			d.add(arg, held)
		}
		t = t.Origin()
		d.text["type "+t.String()] = t.Underlying().String()
		d.add(t.Underlying(), held)
		for method := range t.Methods() {
			if held && method.Exported() {
				d.text["method "+method.FullName()] = method.String()
				d.add(method.Type(), held)
			}
		}
	case *types.Struct:
		for field := range t.Fields() {
			// A field that is selected is an expression of its own.
			d.add(field.Type(), held && field.Embedded())
		}
	case *types.Interface:
		for method := range t.Methods() {
			d.add(method.Type(), held)
		}
	case *types.Signature:
		d.add(t.Params(), held)
		d.add(t.Results(), held)
	case *types.Tuple:
		for v := range t.Variables() {
			d.add(v.Type(), held)
		}
	case *types.Map:
		d.add(t.Key(), held)
		d.add(t.Elem(), held)
	case interface{ Elem() types.Type }:
		d.add(t.Elem(), held)
	}
}

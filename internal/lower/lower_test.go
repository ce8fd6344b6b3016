package lower_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/lower"
)

func TestPanicNamesTheFunction(t *testing.T) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "shop.go", "package shop\nfunc Order() { var n int; _ = n }", 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	pkg, err := new(types.Config).Check("shop", fset, []*ast.File{file}, info)
	if err != nil {
		t.Fatal(err)
	}
	body := file.Decls[0].(*ast.FuncDecl).Body
	body.List = append(body.List, (*ast.IfStmt)(nil))
	if _, err := lower.Package(fset, []*ast.File{file}, pkg, info); err == nil || !strings.HasPrefix(err.Error(), "internal error while reading shop.Order: ") {
		t.Errorf("got %v", err)
	}
}

package sdk_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/harness"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A declaration is an exported function, type, variable, method or field of a library.
type declaration struct {
	pkg, owner, name string
	// members are a function's parameters, or a type's fields and methods.
	members []string
}

// declarationsIn reads the declarations of the listed libraries that a fixture module requires.
func declarationsIn(t *testing.T, m harness.Module) []declaration {
	t.Helper()
	var all []declaration
	var goMod struct{ Require []struct{ Path string } }
	if err := json.Unmarshal(harness.Run(t, string(m), []int{0}, "go", "mod", "edit", "-json"), &goMod); err != nil {
		t.Fatal(err)
	}
	for _, required := range goMod.Require {
		root := required.Path
		if !holdsLibrary(root) {
			continue
		}
		dir := strings.TrimSpace(string(harness.Run(t, string(m), []int{0}, "go", "list", "-m", "-f", "{{.Dir}}", root)))
		if dir == "" {
			continue // no fixture imports it, so it was not downloaded
		}
		err := filepath.WalkDir(dir, func(file string, _ fs.DirEntry, err error) error {
			pkg := path.Join(root, filepath.ToSlash(strings.TrimPrefix(filepath.Dir(file), dir)))
			listed := sdk.Of(pkg) != nil || sdk.RetrierOf(pkg) != nil
			if err != nil || !listed || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") || strings.Contains(pkg, "/testdata") {
				return err
			}
			syntax, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
			if err == nil && syntax.Name.Name != "main" {
				all = append(all, declarationsOf(pkg, syntax)...)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func holdsLibrary(module string) bool {
	for _, library := range sdk.Libraries {
		for _, root := range library.Paths {
			if sdk.Beneath(root, ir.Unversioned(module)) || sdk.Beneath(module, root) {
				return true
			}
		}
	}
	return sdk.RetrierOf(module) != nil
}

func declarationsOf(pkg string, file *ast.File) []declaration {
	var all []declaration
	add := func(owner, name string, members []string) {
		if token.IsExported(name) {
			all = append(all, declaration{pkg, owner, name, members})
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			owner := ""
			if n.Recv != nil {
				owner = typeName(n.Recv.List[0].Type)
			}
			add(owner, n.Name.Name, membersOf(n.Type))
		case *ast.ValueSpec:
			for _, name := range n.Names {
				add("", name.Name, nil)
			}
		case *ast.TypeSpec:
			add("", n.Name.Name, membersOf(n.Type))
			for _, field := range fieldsOf(n.Type) {
				for _, name := range namesOf(field) {
					add(n.Name.Name, name, membersOf(field.Type))
				}
			}
		default:
			return true
		}
		return false
	})
	return all
}

func fieldsOf(t ast.Expr) []*ast.Field {
	switch t := t.(type) {
	case *ast.StructType:
		return t.Fields.List
	case *ast.InterfaceType:
		return t.Methods.List
	case *ast.FuncType:
		return t.Params.List
	}
	return nil
}

func membersOf(t ast.Expr) []string {
	var members []string
	for _, field := range fieldsOf(t) {
		members = append(members, namesOf(field)...)
	}
	return members
}

func namesOf(field *ast.Field) []string {
	if field.Names == nil {
		return []string{typeName(field.Type)}
	}
	var names []string
	for _, name := range field.Names {
		names = append(names, name.Name)
	}
	return names
}

// typeName returns the name of a type without its pointer, package and type arguments.
func typeName(t ast.Expr) string {
	name, _, _ := strings.Cut(types.ExprString(t), "[")
	return name[strings.LastIndexAny(name, "*.")+1:]
}

package autofix

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/toolvet/toolvet/internal/load"
)

// unloadedNames returns the names that pkg declares in its tests and in files for other platforms.
// An import with one of them would pass the check and still break a build.
func unloadedNames(pkg *load.Package) []string {
	var loaded, names []string
	for _, file := range pkg.Files {
		loaded = append(loaded, pkg.Fset.File(file.FileStart).Name())
	}
	dir := filepath.Dir(loaded[0])
	for _, sibling := range goFiles(dir) {
		path := filepath.Join(dir, sibling)
		if slices.Contains(loaded, path) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil && file.Name.Name == pkg.Types.Name() {
			names = append(names, declaredNames(file)...)
		}
	}
	return names
}

func goFiles(dir string) []string {
	names, _ := fs.Glob(os.DirFS(dir), "*.go") // the pattern is valid
	return names
}

func declaredNames(file *ast.File) (names []string) {
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil {
				names = append(names, n.Name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, n.Name.Name)
		case *ast.ValueSpec:
			for _, name := range n.Names {
				names = append(names, name.Name)
			}
		default:
			return true
		}
		return false
	})
	return names
}

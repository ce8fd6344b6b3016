package load

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"path/filepath"
	"strings"
)

// check type-checks what was parsed of a package, and visits it if it is the project's.
func (l *loader) check(n *node) {
	for _, imported := range n.imports {
		n.gaps |= imported.gaps
		if imported.err != nil {
			n.gaps |= invalidTypes
		}
	}
	conf := types.Config{
		Importer:         importer{n},
		Sizes:            l.sizes,
		FakeImportC:      true,
		IgnoreFuncBodies: !n.owned() || n.err != nil,
		Error:            n.typeError,
	}
	var info *types.Info
	if !conf.IgnoreFuncBodies {
		info = newInfo(n.size)
		if n.Module != nil && n.Module.GoVersion != "" {
			conf.GoVersion = "go" + n.Module.GoVersion
		}
	}
	n.types, _ = conf.Check(n.ImportPath, l.fset, n.files, info) // typeError has seen every error
	if !n.owned() || n.err != nil {
		return
	}
	pkg := &Package{Program: l.program, Fset: l.fset, Files: n.files, Types: n.types, Info: info}
	if n.Module != nil {
		pkg.ModulePath, pkg.ModuleDir = n.Module.Path, n.Module.Dir
	}
	l.visit(pkg)
}

// newInfo sizes the maps for that many bytes of typical source, as growing them is costly.
func newInfo(size int) *types.Info {
	return &types.Info{
		Types:      make(map[ast.Expr]types.TypeAndValue, size/12),
		Defs:       make(map[*ast.Ident]types.Object, size/100),
		Uses:       make(map[*ast.Ident]types.Object, size/20),
		Selections: make(map[*ast.SelectorExpr]*types.Selection, size/150),
		Implicits:  map[ast.Node]types.Object{},
	}
}

// typeError records an error, unless it only follows from a gap.
func (n *node) typeError(err error) {
	message := err.Error()
	switch {
	case n.gaps != 0 && strings.Contains(message, "invalid type"):
	case n.gaps&lostDeclarations != 0 && (strings.Contains(message, "undefined") || strings.Contains(message, "missing method")):
	case n.missing != nil:
		n.fail(n.missing)
	default:
		if typeErr, ok := errors.AsType[types.Error](err); ok && !n.owned() {
			// Only the file of a position in a dependency is right.
			message = typeErr.Fset.Position(typeErr.Pos).Filename + ": " + typeErr.Msg
		}
		n.fail(errors.New(oneLine(message)))
	}
}

// An importer resolves the imports of one package.
type importer struct{ from *node }

func (i importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	n := i.from.resolve(path)
	switch {
	case n == nil:
		return nil, errors.New("import cycle or invalid path")
	case n.realDir != "": // if it is broken, it is named by itself
	case n.err != nil:
		return nil, n.err
	case n.Error != nil && len(n.fileNames()) == 0:
		if i.from.owned() {
			return nil, n.listError()
		}
		i.from.missing = cmp.Or(i.from.missing, fmt.Errorf("it needs %s: %w", path, n.listError()))
		return emptyPackage(n.ImportPath, "missing "+path), nil
	}
	if n.types == nil {
		return emptyPackage(n.ImportPath, cmp.Or(n.Name, filepath.Base(n.Dir))), nil
	}
	return n.types, nil
}

func emptyPackage(path, name string) *types.Package {
	pkg := types.NewPackage(path, name)
	pkg.MarkComplete()
	return pkg
}

package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// lookup returns what name means at pos.
func (f *File) lookup(name string, pos token.Pos) types.Object {
	scope := f.pkg.Types.Scope().Innermost(pos)
	if scope == nil {
		return nil
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// isVisible reports whether e has no calls and means the same at pos.
func (r *rewrite) isVisible(e ast.Expr, pos token.Pos) bool {
	return !contains(e, func(n ast.Node) bool {
		_, isCall := n.(*ast.CallExpr)
		v := r.variable(n)
		return isCall || v != nil && !v.IsField() && r.lookup(v.Name(), pos) != v
	})
}

// freeName returns the first of names that is not taken, or else the first with a number.
func freeName(taken func(string) bool, names ...string) string {
	for _, name := range names {
		if !taken(name) {
			return name
		}
	}
	for i := 2; ; i++ {
		if name := names[0] + strconv.Itoa(i); !taken(name) {
			return name
		}
	}
}

// newVariable names a variable to be declared beside stmt. It hides nothing, and nothing in the same block hides it.
func (f *File) newVariable(stmt ast.Node, names ...string) string {
	var declares func(*types.Scope, string) bool
	declares = func(scope *types.Scope, name string) bool {
		for child := range scope.Children() {
			if child.End() > stmt.Pos() && declares(child, name) {
				return true
			}
		}
		return scope.Lookup(name) != nil
	}
	block := f.pkg.Types.Scope().Innermost(stmt.Pos() - 1)
	return freeName(func(name string) bool { return f.lookup(name, stmt.Pos()) != nil || declares(block, name) }, names...)
}

func (r *rewrite) declaredAnywhere(name string) bool {
	return slices.Contains(r.pkg.Reserved, name) || r.lookup(name, r.syntax.Name.Pos()) != nil || contains(r.syntax, func(n ast.Node) bool {
		id, ok := n.(*ast.Ident)
		return ok && id.Name == name && r.info.ObjectOf(id) != nil && r.info.ObjectOf(id).Parent() != nil
	})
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

// member spells a package-level name of pkg.
func (r *rewrite) member(pkg *types.Package, name string) string {
	return r.qualifier(pkg.Path(), pkg.Name()) + name
}

// toolerr spells a name of the toolerr package.
func (r *rewrite) toolerr(name string) string {
	r.fix.UsesToolerr = true
	return r.qualifier(r.toolerrPath, "toolerr") + name
}

// typeText spells t, importing what it needs.
func (r *rewrite) typeText(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		return strings.TrimSuffix(r.qualifier(pkg.Path(), pkg.Name()), ".")
	})
}

// zero spells the zero value of t.
func (r *rewrite) zero(t types.Type) string {
	if _, generic := t.(*types.TypeParam); generic {
		return "*new(" + r.typeText(t) + ")"
	}
	switch under := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return r.typeText(t) + "{}"
	case *types.Basic:
		switch {
		case under.Info()&types.IsString != 0:
			return `""`
		case under.Info()&types.IsBoolean != 0:
			return "false"
		case under.Info()&types.IsNumeric != 0:
			return "0"
		}
	}
	return "nil"
}

package load_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/toolvet/toolvet/internal/load"
)

var moduleDir = flag.String("module", "../..", "a module to compare with go/packages, or to benchmark")

func TestTypesOfARealModuleMatchTheStockLoader(t *testing.T) {
	t.Parallel()
	compareTypes(t, *moduleDir)
}

func TestTypesOfEveryKindOfDeclarationMatchTheStockLoader(t *testing.T) {
	t.Parallel()
	compareTypes(t, writeTree(t, vendoring("dep", "dep/v2", "dep/dotted", "dep/far")+`
-- m.go --
package m
import (
	"dep"
	. "dep/dotted"
	"dep/v2"
	renamed "dep/far"
	"unsafe"
)
var (
	_ dep.Sealed = dep.Impl{}
	_ = dep.Impl{}.ViaAlias
	_ = dep.Outer{}.Promoted().Far
	_ = []any{dep.Third, dep.KB, dep.Plain, dep.Count, dep.Table, dep.Hook, dep.Bound, dep.Second, dep.Typed, dep.FromDot, dep.Inferred}
	_ dep.Set[string] = dep.Keys(map[string]int{})
	_ = Dotted{}.Field
	_ = named.V
	_ renamed.Pair[int]
)
const _ = unsafe.Sizeof(dep.Outer{})
func _() {
	for k, v := range dep.All[Dotted]() { _, _ = k, v.Field }
}
-- vendor/dep/dep.go --
package dep
import (
	. "dep/dotted"
	"dep/far"
	"iter"
)
type Sealed interface{ sealed() }
type Impl struct{}
type alias = Impl
func (Impl) sealed() {}
func (Impl) hidden() far.Unit { return 0 }
func (alias) ViaAlias() {}
type (
	Outer struct{ *inner; pad [size]byte `+"`json:\"}\"`"+` }
	inner struct{}
	Set[K comparable] = map[K]struct{}
)
func (*inner) Promoted() (r struct{ Far far.Pair[Impl] }) { return }
const (
	first = iota * 10
	_
	Third
	KB far.Unit = 1 << (10 * iota)
)
const (
	size = len("four") +
		1
	Plain = 1.
)
const Count = len(Table)
var (
	Table = [...]string{Third: "}", size: "{"}
	Hook = func(far.Unit) error { return nil }
	Bound = Impl{}.hidden
	_, Second = pair()
	Typed far.Unit = unreached()
	FromDot = Dotted{Field: 1}
	Inferred = Keys(map[far.Unit]Impl{1: {}})
)
func pair() (int, far.Unit) { return 0, 0 }
func unreached() far.Unit { return 0 }
func Keys[M ~map[K]V, K comparable, V any](M) Set[K] { return nil }
func All[V any]() iter.Seq2[int, V] { return nil }
-- vendor/dep/v2/named.go --
package named
var V = 1i
-- vendor/dep/dotted/dotted.go --
package dotted
type Dotted struct{ Field int }
-- vendor/dep/far/far.go --
package far
type Unit int64
type Pair[T any] struct{ A, B T }
func (p *Pair[_]) Swap() {}
`))
}

func stockLoad(t *testing.T, dir string, patterns ...string) []*packages.Package {
	t.Helper()
	pkgs, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.LoadAllSyntax | packages.NeedModule}, patterns...)
	must(t, err)
	return pkgs
}

func compareTypes(t *testing.T, dir string) {
	got := run(t, load.Config{Dir: dir})
	compared := 0
	for _, stock := range stockLoad(t, dir, "./...") {
		if stock.IllTyped || len(stock.Syntax) == 0 {
			continue
		}
		own := got.packages[stock.PkgPath]
		if own == nil {
			t.Errorf("%s was not visited; problems %v", stock.PkgPath, got.Problems)
			continue
		}
		if !slices.Equal(stock.GoFiles, stock.CompiledGoFiles) {
			continue // cgo rewrote it
		}
		compared++
		have, want := describe(own.Fset, own.Files, own.Info), describe(stock.Fset, stock.Syntax, stock.TypesInfo)
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if have[key] != want[key] {
				t.Errorf("%s:\n got %s\nwant %s", key, have[key], want[key])
				break
			}
		}
	}
	if compared == 0 {
		t.Error("no package was compared")
	}
}

// describe gives the type and value of every expression, and the structure and
// exported methods of every named type that those lead to, at any depth.
func describe(fset *token.FileSet, files []*ast.File, info *types.Info) map[string]string {
	d := description{map[string]string{}, map[types.Type]bool{}}
	for _, file := range files {
		for syntax := range ast.Preorder(file) {
			if expr, ok := syntax.(ast.Expr); ok && info.TypeOf(expr) != nil {
				key := fmt.Sprint(fset.Position(expr.Pos()), "+", expr.End()-expr.Pos())
				d.text[key] = fmt.Sprint(info.TypeOf(expr), " ", info.Types[expr].Value)
				d.add(info.TypeOf(expr))
			}
		}
	}
	return d.text
}

type description struct {
	text map[string]string
	seen map[types.Type]bool
}

func (d description) add(t types.Type) {
	if d.seen[t] {
		return
	}
	d.seen[t] = true
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		for arg := range t.TypeArgs().Types() {
			d.add(arg)
		}
		t = t.Origin()
		d.text["type "+t.String()] = t.Underlying().String()
		d.add(t.Underlying())
		for method := range t.Methods() {
			if method.Exported() {
				d.text["method "+method.FullName()] = method.String()
				d.add(method.Type())
			}
		}
	case *types.Struct:
		for field := range t.Fields() {
			d.add(field.Type())
		}
	case *types.Interface:
		for method := range t.Methods() {
			d.add(method.Type())
		}
	case *types.Signature:
		d.add(t.Params())
		d.add(t.Results())
	case *types.Tuple:
		for v := range t.Variables() {
			d.add(v.Type())
		}
	case *types.Map:
		d.add(t.Key())
		d.add(t.Elem())
	case interface{ Elem() types.Type }:
		d.add(t.Elem())
	}
}

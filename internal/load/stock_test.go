package load_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/toolvet/toolvet/internal/load"
)

var moduleDir = flag.String("module", "../..", "a module to compare with go/packages, or to benchmark")

func TestTypesOfARealModuleMatchTheStockLoader(t *testing.T) {
	t.Parallel()
	if compared := compareTypes(t, *moduleDir); len(compared) == 0 {
		t.Error("no package was compared")
	}
}

func TestTypesOfEveryKindOfDeclarationMatchTheStockLoader(t *testing.T) {
	t.Parallel()
	compared := compareTypes(t, writeTree(t, vendoring("dep", "dep/v2", "dep/dotted", "dep/far")+`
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
	wantList(t, "compared", compared, "m")
}

func TestMethodsBehindFieldsMatchTheStockLoader(t *testing.T) {
	t.Parallel()
	compared := compareTypes(t, writeTree(t, vendoring("dep", "dep/far")+`
-- m.go --
package m
import ("dep"; "dep/far"; "m/other")
var (
	client = dep.Client{}
	_ = client.Named.Deeper[0].Call().Call()
	_ = client.Embedded()
	_ = other.Get().Call
	_ = dep.Default.Call()
	_ dep.Sized
	_ = dep.Unkeyed{dep.Impl{}}
	_ = dep.Checked{}
	_ = dep.Unwrap(far.Wrapper{}).Call()
	_ = dep.Unbox(far.Boxlike).Call()
)
func _(dep struct{ dep.Client }) { dep.Shadowed.Call() }
-- other/other.go --
package other
import "dep"
func Get() dep.Elsewhere { return dep.Client{}.InOther }
-- vendor/dep/dep.go --
package dep
import "dep/far"
type Client struct {
	far.Base
	Unnamed  far.Service
	Named    struct{ Deeper []*far.Service }
	InOther  Elsewhere
	Shadowed shadowed
}
type (
	Elsewhere struct{}
	shadowed struct{}
	chosen struct{}
	counted struct{ Table [3]int }
	argument struct{}
	Impl struct{}
	settings struct{ inner struct{ Choice chosen }; counted counted }
	caller interface{ Call() int }
	Box[T caller] struct{ V T }
	Checked struct{ box Box[argument] }
	Unkeyed struct{ Sealed interface{ sealed() } }
	Sized [len(settings{}.counted.Table)]int
)
func (Elsewhere) Call() {}
func (shadowed) Call() {}
func (chosen) Call() int { return 0 }
func (argument) Call() int { return 0 }
func (Impl) sealed() {}
func Unwrap[S ~struct{ Wrapped T }, T any](S) (_ T) { return }
func Unbox[T caller](Box[T]) (_ T) { return }
var Default = settings{}.inner.Choice
-- vendor/dep/far/far.go --
package far
type Base struct{}
func (Base) Embedded() int { return 0 }
type Wrapper struct{ Wrapped wrapped }
type wrapped struct{}
func (wrapped) Call() int { return 0 }
var Boxlike struct{ V boxed }
type boxed struct{}
func (boxed) Call() int { return 0 }
type Service struct{}
func (*Service) Call() reply { return reply{} }
type reply struct{}
func (reply) Call() string { return "" }
`))
	wantList(t, "compared", compared, "m/other m")
}

func stockLoad(t *testing.T, dir string, patterns ...string) []*packages.Package {
	t.Helper()
	pkgs, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.LoadAllSyntax | packages.NeedModule}, patterns...)
	must(t, err)
	return pkgs
}

// compareTypes returns the packages that it compared: those that the stock loader accepts.
func compareTypes(t *testing.T, dir string) (compared []string) {
	got := run(t, load.Config{Dir: dir})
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
		compared = append(compared, stock.PkgPath)
		have, want := describe(own.Fset, own.Files, own.Info), describe(stock.Fset, stock.Syntax, stock.TypesInfo)
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if have[key] != want[key] {
				t.Errorf("%s:\n got %s\nwant %s", key, have[key], want[key])
				break
			}
		}
	}
	return compared
}

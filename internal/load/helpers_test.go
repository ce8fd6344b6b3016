package load_test

import (
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/toolvet/toolvet/internal/load"
)

// writeTree writes a txtar archive into a new directory, whose name has a space and an accent.
func writeTree(t *testing.T, archive string) string {
	t.Helper()
	fsys, err := txtar.FS(txtar.Parse([]byte(archive)))
	must(t, err)
	dir := filepath.Join(t.TempDir(), "mon café")
	must(t, os.CopyFS(dir, fsys))
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// goMod is the archive entry of a module.
func goMod(dir, path string, lines ...string) string {
	return "-- " + dir + "go.mod --\nmodule " + path + "\ngo 1.26\n" + strings.Join(lines, "\n") + "\n"
}

// vendoring is the archive of a module m that depends on the given packages of the module dep.
func vendoring(packages ...string) string {
	return goMod("", "m", "require dep v1.0.0") +
		"-- vendor/modules.txt --\n# dep v1.0.0\n## explicit; go 1.26\n" + strings.Join(packages, "\n") + "\n"
}

type outcome struct {
	*load.Result
	packages map[string]*load.Package
	visited  []string // sorted import paths
}

func run(t *testing.T, cfg load.Config) outcome {
	t.Helper()
	var mu sync.Mutex
	o := outcome{packages: map[string]*load.Package{}}
	var err error
	o.Result, err = load.Run(cfg, func(pkg *load.Package) {
		mu.Lock()
		defer mu.Unlock()
		o.packages[pkg.Types.Path()] = pkg
		o.visited = append(o.visited, pkg.Types.Path())
	})
	must(t, err)
	slices.Sort(o.visited)
	return o
}

func (o outcome) selected() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o.packages)), func(path string) bool {
		pkg := o.packages[path]
		return !o.Selects(pkg.Fset.File(pkg.Files[0].Pos()).Name())
	})
}

func (o outcome) typeOf(pkg, name string) string {
	return types.TypeString(o.packages[pkg].Types.Scope().Lookup(name).Type(), nil)
}

func wantList(t *testing.T, what string, got []string, want string) {
	t.Helper()
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("%s %q, want %q", what, got, want)
	}
}

// wantProblems takes a "package: part of the cause" for each problem, in order.
func wantProblems(t *testing.T, got []load.Problem, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(p load.Problem, want string) bool {
		name, cause, _ := strings.Cut(want, ": ")
		return strings.HasSuffix(filepath.ToSlash(p.Package), name) && strings.Contains(p.Err.Error(), cause) && !strings.Contains(p.Err.Error(), "\n")
	}) {
		t.Errorf("problems %v, want %q", got, want)
	}
}

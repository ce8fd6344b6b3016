package load_test

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/harness"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/load"
	"github.com/toolvet/toolvet/internal/lower"
)

// lowerAll loads the one program that args name.
func lowerAll(t testing.TB, dir string, args ...string) []*ir.Package {
	t.Helper()
	var mu sync.Mutex
	var program []*ir.Package
	result, err := load.Run(load.Config{Dir: dir, Args: args}, func(pkg *load.Package) {
		lowered, err := lower.Package(pkg.Fset, pkg.Files, pkg.Types, pkg.Info)
		if err != nil {
			t.Error(err)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		program = append(program, lowered)
	})
	must(t, err)
	if len(result.Problems) > 0 || result.Programs != 1 {
		t.Fatalf("%d programs, problems %v", result.Programs, result.Problems)
	}
	return program
}

func check(t testing.TB, program []*ir.Package) lint.Outcome {
	t.Helper()
	slices.SortFunc(program, func(a, b *ir.Package) int { return strings.Compare(a.Path, b.Path) })
	outcome := lint.Run(program, analyzers.Rules)
	if outcome.Failures != nil {
		t.Fatal(outcome.Failures)
	}
	return outcome
}

// wholeModule matches the packages of the working directory's module, and no nested one.
const wholeModule = "work"

func TestFindingsMatchTheStockLoader(t *testing.T) {
	if testing.Short() {
		t.Skip("type-checks every SDK in full")
	}
	harness.EachModule(t, func(t *testing.T, m harness.Module) { compareFindings(t, string(m)) })
	compareFindings(t, *moduleDir)
}

func compareFindings(t *testing.T, dir string) {
	own := lowerAll(t, dir, wholeModule)
	var stock []*ir.Package
	var paths []string
	for _, pkg := range own {
		paths = append(paths, pkg.Path)
	}
	for _, pkg := range stockLoad(t, dir, paths...) {
		lowered, err := lower.Package(pkg.Fset, pkg.Syntax, pkg.Types, pkg.TypesInfo)
		must(t, err)
		stock = append(stock, lowered)
	}
	got, want := check(t, own), check(t, stock)
	t.Logf("%d findings and %d recognised sites in %d packages", len(want.Findings), len(want.Recognised), len(stock))
	if !slices.Equal(got.Recognised, want.Recognised) {
		t.Errorf("recognised %v\nwant %v", got.Recognised, want.Recognised)
	}
	for i := range max(len(got.Findings), len(want.Findings)) {
		at := func(list []finding.Finding) []finding.Finding { return list[min(i, len(list)):min(i+1, len(list))] }
		if !reflect.DeepEqual(at(got.Findings), at(want.Findings)) {
			t.Fatalf("finding %d is %+v\nwant %+v", i, at(got.Findings), at(want.Findings))
		}
	}
}

// BenchmarkCheck is for profiling a whole run: add -module and -cpuprofile.
func BenchmarkCheck(b *testing.B) {
	for b.Loop() {
		check(b, lowerAll(b, *moduleDir, wholeModule))
	}
}

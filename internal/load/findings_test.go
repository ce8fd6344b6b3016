package load_test

import (
	"fmt"
	"os"
	"path/filepath"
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

// Each layout supplies a function leaky.Text, whose error text leaks on the line marked "fault".
func TestFaultIsFoundInEveryLayout(t *testing.T) {
	t.Parallel()
	const sink = `
-- app/main.go --
package main
import "lib/leaky"
type ToolResult struct{ ToolUseID, Content string }
func main() { println(ToolResult{ToolUseID: "id", Content: leaky.Text()}.Content) }
`
	const plain = `package leaky
import "os"
func Text() string {
	if err := os.Remove("x"); err != nil {
		return err.Error() // fault
	}
	return "ok"
}
`
	const file = "-- leaky/leaky.go --\n"
	one := goMod("", "lib")
	for name, archive := range map[string]string{
		"workspace":        goMod("app/", "app") + goMod("leaky/", "lib/leaky") + "-- go.work --\ngo 1.26\nuse ./app\nuse ./leaky\n" + file + plain,
		"nested, replaced": goMod("app/", "app", "require lib v0.0.0", "replace lib => ../") + one + file + plain,
		"CRLF and BOM":     one + file + "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"line directive":   one + file + "//line grammar.y:100\n" + plain,
		"empty file":       one + file + plain + "-- leaky/empty.go --\n",
		"missing embed":    one + file + plain + "-- leaky/e.go --\npackage leaky\nimport _ \"embed\"\n//go:embed gone\nvar _ string\n",
		"build tags":       one + file + "//go:build !extra\n\n" + plain + "-- leaky/extra.go --\n//go:build extra\n\n" + strings.ReplaceAll(plain, "fault", ""),
		"dot import":       one + file + strings.NewReplacer(`"os"`, `. "os"`, "os.", "").Replace(plain),
		"cgo":              one + file + plain + "-- leaky/c.go --\npackage leaky\n// #include <stdlib.h>\nimport \"C\"\nfunc Abs(n int) int { return int(C.abs(C.int(n))) }\n",
		"vendor, generics, alias, iterator": goMod("", "lib", "require dep v1.0.0") + `
-- vendor/modules.txt --
# dep v1.0.0
## explicit; go 1.26
dep
-- vendor/dep/dep.go --
package dep
import "iter"
type Rows[T any] = iter.Seq2[T, error]
func Query[T any]() Rows[T] { return nil }
` + file + `package leaky
import "dep"
type failure = error
func same[T any](v T) T { return v }
func Text() string {
	for _, err := range dep.Query[int]() {
		if err != nil {
			return same(same[failure](err).Error()) // fault
		}
	}
	return "ok"
}
`,
	} {
		t.Run(name, func(t *testing.T) {
			root := writeTree(t, archive+sink)
			path := filepath.Join(root, "leaky", "leaky.go")
			src, err := os.ReadFile(path)
			must(t, err)
			before, _, _ := strings.Cut(string(src), "// fault")
			want := fmt.Sprint("rawerror ", path, " ", 1+strings.Count(before, "\n"))
			var got []string
			for _, f := range check(t, lowerAll(t, root)).Findings {
				got = append(got, fmt.Sprint(f.Rule, " ", f.File, " ", f.Line))
			}
			if !slices.Equal(got, []string{want}) {
				t.Errorf("found %q, want %q", got, want)
			}
		})
	}
}

// BenchmarkCheck is for profiling a whole run: add -module and -cpuprofile.
func BenchmarkCheck(b *testing.B) {
	for b.Loop() {
		check(b, lowerAll(b, *moduleDir, wholeModule))
	}
}

package load_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/load"
)

// user imports the package m/bad, which each test supplies.
const user = `
-- user/user.go --
package user
import "m/bad"
var _ interface{ M() } = bad.T{}
func _() { v := bad.F(); v.M() }
-- other/other.go --
package other
`

const badAPI = "\ntype T struct{}\nfunc (T) M() {}\nfunc F() T { return T{} }\n"

func TestBrokenPackageIsNamedOnce(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ src, cause string }{
		"type error":        {"package bad\nvar _ int = \"\"\nvar _ int = \"\"" + badAPI, "bad.go:2:13: cannot use"},
		"unused variable":   {"package bad\nfunc _() { x := 1 }" + badAPI, "declared and not used"},
		"syntax error":      {"package bad\nfunc _() { if }" + badAPI, "bad.go:2:"},
		"unclosed brace":    {"package bad\nfunc _() {" + badAPI, "expected"},
		"no package clause": {badAPI, "expected 'package'"},
		"broken import":     {"package bad\nimport \"fmt" + badAPI, "bad.go:2:"},
		"missing module":    {"package bad\nimport \"example.com/gone\"\ntype T struct{ gone.T }\nfunc F() gone.T", "example.com/gone"},
		"missing package":   {"package bad\nimport _ \"m/gone\"" + badAPI, "m/gone"},
		"two packages":      {"package bad" + badAPI + "-- bad/z.go --\npackage z", "found packages"},
		"internal import":   {"package bad\nimport _ \"internal/abi\"" + badAPI, "not allowed"},
		"imports itself":    {"package bad\nimport _ \"m/bad\"" + badAPI, "import cycle"},
		"binary junk":       {"package bad" + badAPI + "-- bad/z.go --\n\x00\xff\x00", "z.go"},
		"bad constraint":    {"package bad" + badAPI + "-- bad/z.go --\n//go:build a &&\n\npackage bad", "z.go"},
		"undefined type":    {"package bad\ntype T struct{ f Gone }\nfunc (T) M() {}\nfunc F() Gone", "undefined: Gone"},
	} {
		t.Run(name, func(t *testing.T) {
			got := run(t, load.Config{Dir: writeTree(t, goMod("", "m")+user+"-- bad/bad.go --\n"+test.src+"\n")})
			wantProblems(t, got.Problems, "m/bad: "+test.cause)
			wantList(t, "visited", got.visited, "m/other m/user")
		})
	}
}

func TestProblemsFollowTheArguments(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("", "m")+user+"-- bad/bad.go --\npackage bad\nvar _ = gone"+badAPI)
	wantProblems(t, run(t, load.Config{Dir: root, Args: []string{"other"}}).Problems)
	wantProblems(t, run(t, load.Config{Dir: root, Args: []string{"user/user.go"}}).Problems, "m/bad: gone")
}

func TestImportCycle(t *testing.T) {
	t.Parallel()
	got := run(t, load.Config{Dir: writeTree(t, goMod("", "m")+user+"-- bad/bad.go --\npackage bad\nimport _ \"m/user\""+badAPI)})
	if len(got.Problems) == 0 || !strings.Contains(got.Problems[0].Err.Error(), "import cycle") || !slices.Contains(got.visited, "m/other") {
		t.Errorf("problems %v, visited %q", got.Problems, got.visited)
	}
}

func TestBrokenModuleLeavesTheOthersChecked(t *testing.T) {
	t.Parallel()
	got := run(t, load.Config{Dir: writeTree(t, goMod("", "m")+goMod("sub/", "sub", "nonsense")+"-- m.go --\npackage m\n-- sub/s.go --\npackage sub\n")})
	wantProblems(t, got.Problems, "/sub: unknown directive")
	wantList(t, "visited", got.visited, "m")
}

func TestDirectoryThatGoRefusesIsNamed(t *testing.T) {
	t.Parallel()
	got := run(t, load.Config{Dir: writeTree(t, goMod("", "m")+"-- m.go --\npackage m\n-- déjà vu/x.go --\npackage x\n")})
	wantProblems(t, got.Problems, "m/déjà vu: malformed import path")
	wantList(t, "visited", got.visited, "m")
}

func TestBrokenDependencyMattersOnlyIfReached(t *testing.T) {
	t.Parallel()
	const dep = `
-- vendor/dep/dep.go --
package dep
import "example.com/go-gone"
func Fine() int { return gone.N }
func Missing() gone.T
-- vendor/dep/bad/bad.go --
package bad
func Fine() {}
var IllTyped Unknown
func Garbled(,)
type Client struct{ Service service }
type service struct{}
func (service) Call(Unknown)
`
	for use, want := range map[string][]string{
		"dep.Fine":             nil,
		"dep.Missing":          {"m: it needs example.com/go-gone"},
		"bad.IllTyped":         {"m: undefined: Unknown"},
		"bad.Garbled":          {"m: syntax error in func Garbled"},
		"bad.Client{}":         nil,
		"bad.Client{}.Service": {"m: undefined: Unknown"},
	} {
		src := "-- m.go --\npackage m\nimport (\"dep\"; \"dep/bad\")\nvar _, _, _ = dep.Fine, bad.Fine, " + use
		wantProblems(t, run(t, load.Config{Dir: writeTree(t, vendoring("dep", "dep/bad")+src+dep)}).Problems, want...)
	}
}

func TestUntidyInputIsNoProblem(t *testing.T) {
	t.Parallel()
	const src = "package m\nimport \"dep\"\nvar V = dep.F()\n"
	const dep = "-- vendor/dep/dep.go --\n\uFEFFpackage dep\r\n\r\nfunc F() uint8 {\r\n\treturn 0\r\n}\r\n"
	for name, files := range map[string]string{
		"empty file":        "-- a.go --\n-- m.go --\n" + src,
		"only a comment":    "-- m.go --\n" + src + "-- z.go --\n// nothing yet\n",
		"only empty files":  "-- m.go --\n" + src + "-- sub/empty.go --\n",
		"broken test file":  "-- m.go --\n" + src + "-- a_test.go --\npack age\n",
		"missing embed":     "-- m.go --\n" + src + "-- e.go --\npackage m\nimport \"embed\"\n//go:embed dist/*\nvar _ embed.FS\n",
		"CRLF and BOM":      "-- m.go --\n\uFEFF" + strings.ReplaceAll(src, "\n", "\r\n"),
		"line directive":    "-- m.go --\n//line grammar.y:100\n" + src,
		"odd file name":     "-- déjà vu.go --\n" + src,
		"profile for pgo":   "-- m.go --\n" + src + "-- cmd/main.go --\npackage main\n-- cmd/default.pgo --\n",
		"assembly function": "-- m.go --\n" + src + "func add(a, b int) int\n-- add.s --\n",
	} {
		t.Run(name, func(t *testing.T) {
			got := run(t, load.Config{Dir: writeTree(t, vendoring("dep")+dep+files)})
			wantProblems(t, got.Problems)
			if got.packages["m"] == nil || got.typeOf("m", "V") != "uint8" {
				t.Errorf("m was not checked properly; visited %q", got.visited)
			}
		})
	}
}

func TestCgo(t *testing.T) {
	t.Parallel()
	if out, err := exec.Command("go", "env", "CGO_ENABLED").Output(); err != nil || out[0] != '1' {
		t.Skip("cgo is off")
	}
	got := run(t, load.Config{Dir: writeTree(t, vendoring("dep")+`
-- vendor/dep/dep.go --
package dep
// enum { BUSY = 5 }; typedef struct { int x; } point;
import "C"
type Code C.int
type Point C.point
type Handle struct { raw *C.point; Name string }
const Busy = C.BUSY
func Open() (*Handle, Code) { return nil, Busy }
func (c Code) Error() string { return "" }
-- user/user.go --
package user
import "dep"
var H, code = dep.Open()
var Name = H.Name
func F() error {
	seen := map[dep.Code]dep.Point{}
	for range seen {}
	if code == dep.Busy || int(code) > 1 { return code }
	return nil
}
-- own/own.go --
package own
// #include <stdlib.h>
// typedef struct { int x; char *s; } point;
import "C"
import "unsafe"
type point C.point
var Text = describe()
func describe() string {
	s := C.CString("x")
	defer C.free(unsafe.Pointer(s))
	n, err := C.atoi(s)
	p := point{x: n}
	q := &C.point{x: p.x, s: s}
	var buffer [C.sizeof_point]C.char
	for i := range unsafe.Slice(q.s, n) { buffer[i] = 0 }
	if err != nil { return err.Error() }
	return C.GoString(&buffer[0])
}
-- wrong/wrong.go --
package wrong
import "C"
var _ int = "text"
`)})
	wantProblems(t, got.Problems, "m/wrong: cannot use")
	wantList(t, "visited", got.visited, "m/own m/user")
	if !t.Failed() && got.typeOf("m/user", "Name") != "string" {
		t.Errorf("Name is a %s", got.typeOf("m/user", "Name"))
	}
}

func TestLanguageVersionOfTheModule(t *testing.T) {
	t.Parallel()
	got := run(t, load.Config{Dir: writeTree(t, "-- go.mod --\nmodule m\ngo 1.21\n-- m.go --\npackage m\nfunc _() { for range 3 {} }\n")})
	wantProblems(t, got.Problems, "m: go1.22")
}

func TestOversizedFileIsRefused(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("", "m")+user+"-- bad/bad.go --\npackage bad"+badAPI)
	must(t, os.Truncate(filepath.Join(root, "bad", "bad.go"), load.MaxFileSize+1))
	got := run(t, load.Config{Dir: root})
	wantProblems(t, got.Problems, "m/bad: limit of 64 MiB")
	wantList(t, "visited", got.visited, "m/other m/user")
}

func TestPanicFailsOnePackage(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("", "m")+user+"-- bad/bad.go --\npackage bad"+badAPI)
	result, err := load.Run(load.Config{Dir: root}, func(pkg *load.Package) {
		if pkg.Types.Name() == "bad" {
			panic("boom")
		}
	})
	must(t, err)
	wantProblems(t, result.Problems, "m/bad: internal error: boom")
}

func TestOverlay(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("", "m")+"-- m.go --\npackage m\nvar V = gone\n")
	got := run(t, load.Config{Dir: root, Overlay: map[string][]byte{
		filepath.Join(root, "m.go"):            []byte("package m\nimport \"m/added\"\nvar V = added.V"),
		filepath.Join(root, "added", "new.go"): []byte("package added\nimport \"bytes\"\nvar V bytes.Buffer"),
	}})
	wantProblems(t, got.Problems)
	if got.typeOf("m", "V") != "bytes.Buffer" {
		t.Errorf("V is a %s", got.typeOf("m", "V"))
	}
}

func TestProgress(t *testing.T) {
	t.Parallel()
	var calls [][2]int
	run(t, load.Config{
		Dir:      writeTree(t, goMod("", "m")+user+"-- bad/bad.go --\nbroken\n"),
		Progress: func(done, total int) { calls = append(calls, [2]int{done, total}) },
	})
	if !slices.Equal(calls, [][2]int{{1, 3}, {2, 3}, {3, 3}}) {
		t.Errorf("progress %v", calls)
	}
}

func TestProblemsAreDeterministic(t *testing.T) {
	root := writeTree(t, vendoring("dep")+`
-- vendor/dep/dep.go --
package dep
func A(,)
func B(,)
-- a/a.go --
package a
import "dep"
var _ = dep.A
-- b/b.go --
package b
import "dep"
var _ = dep.B
-- c/c.go --
package c
import ("os"; "io")
func _() { x, y, z := 1, 2, 3 }
`)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	first := run(t, load.Config{Dir: root})
	wantProblems(t, first.Problems, "m/a: syntax error", "m/b: syntax error", "m/c: not used")
	for i := range 20 {
		runtime.GOMAXPROCS(1 + i%8)
		if again := run(t, load.Config{Dir: root}); !reflect.DeepEqual(again.Problems, first.Problems) {
			t.Fatalf("problems %v, then %v", first.Problems, again.Problems)
		}
	}
}

package load_test

import (
	"go/build"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/load"
)

const appAndLibrary = `
-- app/main.go --
package main
import "lib"
var V = lib.New()
-- lib/lib.go --
package lib
type T struct{}
func New() T { return T{} }
-- lib/unused/unused.go --
package unused
`

func TestWorkspace(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("app/", "app")+goMod("lib/", "lib")+goMod("apart/", "apart")+appAndLibrary+`
-- go.work --
go 1.26
use (
	./app
	./lib
)
-- apart/apart.go --
package apart
`)
	got := run(t, load.Config{Dir: root})
	wantList(t, "visited", got.visited, "apart app lib lib/unused")
	wantProblems(t, got.Problems)
	if p := got.packages; got.Programs != 2 || p["app"].Program != p["lib"].Program || p["app"].Program == p["apart"].Program {
		t.Error("the workspace should be one program, and the module outside it another")
	}

	got = run(t, load.Config{Dir: filepath.Join(root, "lib")})
	wantList(t, "visited", got.visited, "app lib lib/unused")
	wantList(t, "selected", got.selected(), "lib lib/unused")

	got = run(t, load.Config{Dir: root, Args: []string{"lib/unused", "app"}})
	wantList(t, "selected", got.selected(), "app lib/unused")
}

func TestModuleRootWithANameThatWildcardsSkip(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"testdata", "_work", ".checkout"} {
		root := writeTree(t, goMod(name+"/", "app")+"-- "+name+"/sub/sub.go --\npackage sub\n")
		wantList(t, name, run(t, load.Config{Dir: filepath.Join(root, name)}).visited, "app/sub")
	}
}

func TestReplaceByDirectory(t *testing.T) {
	t.Parallel()
	replacing := []string{"require lib v0.0.0", "replace lib => ../lib"}
	root := writeTree(t, goMod("app/", "app", replacing...)+goMod("lib/", "lib")+goMod("other/", "other", replacing...)+appAndLibrary+`
-- other/main.go --
package main
import "lib"
var V = lib.New()
`)
	got := run(t, load.Config{Dir: root})
	wantList(t, "visited", got.visited, "app lib lib/unused other")
	wantProblems(t, got.Problems)
	if got.Programs != 1 || got.typeOf("other", "V") != "lib.T" {
		t.Errorf("%d programs, V is a %s", got.Programs, got.typeOf("other", "V"))
	}

	got = run(t, load.Config{Dir: root, Args: []string{"app"}})
	wantList(t, "visited", got.visited, "app lib")
	wantList(t, "selected", got.selected(), "app")
	if lib := got.packages["lib"]; lib.ModulePath != "lib" || lib.ModuleDir != filepath.Join(root, "lib") {
		t.Errorf("lib is in module %s at %s", lib.ModulePath, lib.ModuleDir)
	}
}

func TestBrokenReplacementIsNamedOnce(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("app/", "app", "require lib v0.0.0", "replace lib => ../lib")+goMod("lib/", "lib")+appAndLibrary+"-- lib/bad.go --\npackage lib\nvar _ = gone\n")
	for _, args := range [][]string{nil, {"app"}, {"app", "lib/unused"}} {
		wantProblems(t, run(t, load.Config{Dir: root, Args: args}).Problems, "lib: undefined: gone")
	}
}

func TestModulesOfTheSameNameStayApart(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("a/", "example")+goMod("b/", "example")+"-- a/a.go --\npackage main\n-- b/b.go --\npackage main\n")
	got := run(t, load.Config{Dir: root})
	wantList(t, "visited", got.visited, "example example")
	if got.Programs != 2 {
		t.Errorf("%d programs, want 2", got.Programs)
	}
}

func TestVendoredCodeIsNotTheProjects(t *testing.T) {
	t.Parallel()
	root := writeTree(t, vendoring("dep")+`
-- m.go --
package m
import "dep"
var V = dep.F()
-- vendor/dep/dep.go --
package dep
func F() uint8 { return 0 }
`)
	for _, args := range [][]string{nil, {"m.go", "vendor/dep/dep.go"}} {
		got := run(t, load.Config{Dir: root, Args: args})
		wantList(t, "visited", got.visited, "m")
		wantProblems(t, got.Problems)
	}
}

func TestInsideTheStandardLibrary(t *testing.T) {
	if testing.Short() {
		t.Skip("loads the whole standard library")
	}
	t.Parallel()
	src := filepath.Join(build.Default.GOROOT, "src")
	result, err := load.Run(load.Config{Dir: src, Args: []string{"net", "std"}}, func(*load.Package) {})
	must(t, err)
	wantProblems(t, result.Problems)
	if !result.Selects(filepath.Join(src, "net", "http", "server.go")) {
		t.Error("net/http is not selected")
	}
}

func TestGoModIsNeverEdited(t *testing.T) {
	t.Setenv("GOFLAGS", "-mod=mod")
	root := writeTree(t, goMod("app/", "app", "replace lib => ../lib")+goMod("lib/", "lib")+appAndLibrary)
	path := filepath.Join(root, "app", "go.mod")
	before, err := os.ReadFile(path)
	must(t, err)
	got := run(t, load.Config{Dir: root, Args: []string{"app"}})
	wantProblems(t, got.Problems, "app: replaced but not required")
	if after, err := os.ReadFile(path); err != nil || !slices.Equal(before, after) {
		t.Errorf("go.mod became %q (%v)", after, err)
	}
}

func TestEmptyBuildCache(t *testing.T) {
	t.Setenv("GOCACHE", t.TempDir())
	got := run(t, load.Config{Dir: writeTree(t, goMod("", "m")+"-- empty.go --\n-- m.go --\npackage m\nimport \"fmt\"\nvar V = fmt.Sprint()\n")})
	wantProblems(t, got.Problems)
	wantList(t, "visited", got.visited, "m")
}

func TestUnusableGoCommand(t *testing.T) {
	root := writeTree(t, goMod("", "m")+"-- m.go --\npackage m\n")
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	wantError := func(want string) {
		t.Helper()
		if _, err := load.Run(load.Config{Dir: root}, func(*load.Package) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	wantError("install Go")
	if runtime.GOOS != "windows" {
		must(t, os.WriteFile(filepath.Join(bin, "go"), []byte("#!/bin/sh\necho '{\"GOVERSION\": \"go1.99.1\"}'\n"), 0o700))
		wantError("the installed go1.99; rebuild")
	}
}

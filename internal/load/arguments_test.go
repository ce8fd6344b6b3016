package load_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/load"
)

var repository = goMod("", "m") + goMod("nested/", "nested") + goMod("testdata/mod/", "fixture") + `
-- main.go --
package main
import _ "m/a"
-- a/a.go --
package a
-- a/a_test.go --
package a
import "missing/testlib"
var _ int = "never loaded"
-- a/tagged.go --
//go:build extra

package a
const Extra = 1
-- a/deep/deep.go --
package deep
-- b/b.go --
package b
-- gen/gen.go --
//go:build ignore

package main
-- onlytests/x_test.go --
package x
-- docs/notes.txt --
-- nested/n.go --
package nested
-- testdata/good/good.go --
package good
-- testdata/bad/bad.go --
this is not Go
-- testdata/mod/f.go --
package fixture
-- _draft/draft.go --
package draft
-- .hidden/h.go --
package hidden
`

func TestArguments(t *testing.T) {
	t.Parallel()
	root := writeTree(t, repository)
	const module = "m m/a m/a/deep m/b"
	for _, test := range []struct {
		dir, args, visited, selected string
		skipped                      []string
	}{
		{args: "", visited: module + " nested", selected: module + " nested"},
		{args: "./...", visited: module + " nested", selected: module + " nested"},
		{args: "a", visited: module, selected: "m/a m/a/deep"},
		{args: "./a/... a ./b/", visited: module, selected: "m/a m/a/deep m/b"},
		{args: "nested", visited: "nested", selected: "nested"},
		{dir: "a", visited: module, selected: "m/a m/a/deep"},
		{dir: "a", args: "../b", visited: module, selected: "m/b"},
		{args: "m/a", visited: module, selected: "m/a"},
		{args: "m/a/...", visited: module, selected: "m/a m/a/deep"},
		{args: "./.../deep", visited: module, selected: "m/a/deep"},
		{dir: "a", args: "./de...", visited: module, selected: "m/a/deep"},
		{args: "container/list", visited: "container/list " + module, selected: "container/list"},
		{args: "a/a.go b/b.go nested/n.go", visited: module + " nested", selected: "m/a m/b nested"},
		{args: "a/a_test.go", visited: module, selected: "m/a", skipped: []string{"a/a_test.go: test files"}},
		{args: "a/tagged.go", visited: module, selected: "m/a", skipped: []string{"a/tagged.go: build constraints"}},
		{args: "gen/gen.go onlytests/x_test.go", visited: module, skipped: []string{"gen.go: build constraints", "x_test.go: test files"}},
		{args: "testdata/bad/bad.go", visited: module, skipped: []string{"bad.go: expected 'package'"}},
		{args: "testdata/good/good.go", visited: module + " m/testdata/good", selected: "m/testdata/good"},
		{args: "testdata/good", visited: module + " m/testdata/good", selected: "m/testdata/good"},
		{args: "_draft", visited: "m m/_draft m/a m/a/deep m/b", selected: "m/_draft"},
		{args: "testdata/mod/...", visited: "fixture", selected: "fixture"},
	} {
		t.Run(test.dir+" "+test.args, func(t *testing.T) {
			got := run(t, load.Config{Dir: filepath.Join(root, test.dir), Args: strings.Fields(test.args)})
			wantList(t, "visited", got.visited, test.visited)
			wantList(t, "selected", got.selected(), test.selected)
			wantProblems(t, got.Problems)
			wantProblems(t, got.Skipped, test.skipped...)
		})
	}
}

func TestWrongArguments(t *testing.T) {
	t.Parallel()
	root := writeTree(t, repository)
	for arg, want := range map[string]string{
		"./absent":       "no package matched ./absent",
		"./absent/...":   "no package matched ./absent/...",
		"absent.go":      "no package matched absent.go",
		"docs":           "no package matched docs",
		"onlytests":      "no package matched onlytests",
		"m/absent":       "no package matched m/absent",
		"m/absent/...":   "no package matched m/absent/...",
		"-x":             "no package matched -x",
		"docs/notes.txt": "not a Go file",
		t.TempDir():      "no go.mod",
	} {
		_, err := load.Run(load.Config{Dir: root, Args: []string{"b", arg}}, func(*load.Package) {})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", arg, err, want)
		}
	}
}

func TestNamesFile(t *testing.T) {
	t.Parallel()
	root := writeTree(t, repository)
	got := run(t, load.Config{Dir: root, Args: []string{"a/a.go", "b"}})
	if !got.NamesFile(filepath.Join(root, "a", "a.go")) || got.NamesFile(filepath.Join(root, "b", "b.go")) {
		t.Error("NamesFile should hold for the file argument alone")
	}
}

func TestTags(t *testing.T) {
	t.Parallel()
	root := writeTree(t, repository)
	for _, tags := range [][]string{nil, {"other", "extra"}} {
		got := run(t, load.Config{Dir: root, Args: []string{"a"}, Tags: tags})
		if found := got.packages["m/a"].Types.Scope().Lookup("Extra") != nil; found != (tags != nil) {
			t.Errorf("with tags %q, tagged file loaded: %t", tags, found)
		}
	}
}

func TestFilesOutsideAModule(t *testing.T) {
	t.Parallel()
	root := writeTree(t, `
-- one/a.go --
package main
import "strings"
var V = strings.Fields(b)
-- one/b.go --
package main
const b = ""
-- one/unrelated.go --
this is not Go
-- two/c.go --
package main
`)
	got := run(t, load.Config{Dir: root, Args: []string{"one/a.go", "one/b.go", "two/c.go"}})
	wantProblems(t, got.Problems)
	if len(got.visited) != 2 || got.Programs != 2 || !got.Selects(filepath.Join(root, "one", "a.go")) {
		t.Errorf("visited %q in %d programs, want one for each directory", got.visited, got.Programs)
	}
}

func TestSymbolicLinks(t *testing.T) {
	t.Parallel()
	root := writeTree(t, goMod("real/", "m")+`
-- real/main.go --
package main
import (
	"m/a"
	"m/outside"
)
var V = a.Linked + outside.N
-- real/a/a.go --
package a
-- shared/linked.go --
package a
const Linked = 1
-- outside/o.go --
package outside
const N = 2
`)
	for link, target := range map[string]string{
		"link": "real", "inner": "real/a", "real/alias": "a", "real/loop": ".",
		"real/a/linked.go": "../../shared/linked.go", "real/outside": "../outside",
	} {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Skip(err)
		}
	}
	const all = "m m/a m/outside"
	for _, test := range []struct{ dir, args, selected string }{
		{"", "", all},
		{"link", "", all},
		{"", "link", all},
		{"", "link/... real", all},
		{"inner", "", "m/a"},
		{"link", "alias", "m/a"},
		{"real", "alias/a.go", "m/a"},
		{"real", "a/linked.go", "m/a"},
		{"real", "outside/o.go", "m/outside"},
	} {
		t.Run(test.dir+" "+test.args, func(t *testing.T) {
			got := run(t, load.Config{Dir: filepath.Join(root, test.dir), Args: strings.Fields(test.args)})
			wantList(t, "visited", got.visited, all)
			wantList(t, "selected", got.selected(), test.selected)
			wantProblems(t, got.Problems)
			wantProblems(t, got.Skipped)
		})
	}
	got := run(t, load.Config{Dir: filepath.Join(root, "link")})
	if dir := got.packages["m"].ModuleDir; dir != filepath.Join(root, "link") {
		t.Errorf("module directory %s is not spelled as the user's", dir)
	}
}

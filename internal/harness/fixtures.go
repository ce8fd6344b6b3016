// Package harness is test support. It holds every host to the same marks in the fixtures under /testdata,
// and runs scripts against built programs.
//
// In a fixture module, RULE/** is checked for that rule only, and cases/** and across/** for all rules.
// A finding is marked on its line, by one regular expression each:
//
//	// want "KIND:" "KIND: start of the message"    under RULE
//	// want "RULE/KIND:"                            under cases and across
package harness

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/ruleflags"
	"github.com/toolvet/toolvet/internal/source"
)

// Root returns the directory of toolvet's own module.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// A Module is the directory of a fixture module.
type Module string

// Current is the module on current SDK releases.
func Current() Module { return Module(filepath.Join(Root(), "testdata")) }

// EachModule runs test on every fixture module, with the dependencies downloaded.
func EachModule(t *testing.T, test func(*testing.T, Module)) {
	t.Helper()
	legacy, err := filepath.Glob(filepath.Join(string(Current()), "legacy", "*", "go.mod"))
	if err != nil {
		t.Fatal(err)
	}
	modules := []Module{Current()}
	for _, file := range legacy {
		modules = append(modules, Module(filepath.Dir(file)))
	}
	for _, m := range modules {
		t.Run(filepath.Base(string(m)), func(t *testing.T) {
			m.Download(t)
			test(t, m)
		})
	}
}

// Download fetches what m's packages import.
func (m Module) Download(t *testing.T) {
	t.Helper()
	Run(t, string(m), []int{0}, "go", "list", "-deps", "-test", "./...")
}

// Patterns returns the packages that are checked, less the top directories in except.
func (m Module) Patterns(except ...string) []string {
	var patterns []string
	for _, dir := range m.dirs() {
		if !slices.Contains(except, dir) {
			patterns = append(patterns, "./"+dir+"/...")
		}
	}
	return patterns
}

var allRuleDirs = []string{"cases", "across"}

func (m Module) dirs() []string {
	return slices.DeleteFunc(append(ruleflags.Names(), allRuleDirs...), func(dir string) bool {
		_, err := os.Stat(filepath.Join(string(m), dir))
		return err != nil
	})
}

func (m Module) topDir(file string) string {
	dir, _, _ := strings.Cut(source.Rel(string(m), file), "/")
	return dir
}

// Label returns how file's marks name a kind of rule, and whether file is checked for that rule.
func (m Module) Label(file, rule, kind string) (label string, checked bool) {
	dir := m.topDir(file)
	if slices.Contains(allRuleDirs, dir) {
		return rule + "/" + kind, true
	}
	return kind, dir == rule
}

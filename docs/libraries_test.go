package docs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/toolvet/toolvet/internal/sdk"
)

// TestLibrariesPage checks that the page has every import path of the tables, and every release that the fixtures require.
func TestLibrariesPage(t *testing.T) {
	var paths []string
	for _, library := range sdk.Libraries {
		paths = append(paths, library.Paths...)
	}
	for _, retrier := range sdk.Retriers {
		paths = append(paths, retrier.Path)
	}
	page := read(t, "libraries.md")
	for _, path := range paths {
		if !strings.Contains(page, "`"+path+"`") {
			t.Errorf("docs/libraries.md does not mention %s", path)
		}
	}

	older, err := filepath.Glob("../testdata/legacy/*/go.mod")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(older, "../testdata/go.mod") {
		file, err := modfile.Parse(name, []byte(read(t, name)), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, required := range file.Require {
			module := required.Mod
			standIn := slices.ContainsFunc(file.Replace, func(r *modfile.Replace) bool { return r.Old.Path == module.Path })
			if sdk.Beneath(module.Path, paths...) && !standIn && !strings.Contains(page, module.Version) {
				t.Errorf("docs/libraries.md does not mention %s", module)
			}
		}
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

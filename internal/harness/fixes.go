package harness

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// Toolerr is the import path of toolerr in a copy made by [CopyFixes].
const Toolerr = "fixtures/internal/toolerr"

// CopyFixes copies /testdata/fixes into a new module, and returns that module's directory.
func CopyFixes(t *testing.T) string {
	t.Helper()
	dir, module := t.TempDir(), string(Current())
	for _, name := range []string{"fixes", "standins"} {
		if err := os.CopyFS(filepath.Join(dir, name), os.DirFS(filepath.Join(module, name))); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(module, name))
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	Run(t, dir, []int{0}, "go", "list", "-deps", "./fixes/...")
	return dir
}

// VerifyFixes compares each file in a fixed copy with FILE.golden. A file called unfixed.go must not have changed, and any other must.
// With update, it rewrites the golden files instead.
func VerifyFixes(t *testing.T, dir string, update bool) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), "fixes", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		got, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		golden := filepath.Join(string(Current()), name)
		if filepath.Base(name) != "unfixed.go" {
			if original, _ := os.ReadFile(golden); bytes.Equal(original, got) {
				t.Errorf("nothing was fixed in %s", name)
			}
			if golden += ".golden"; update {
				return os.WriteFile(golden, got, 0o666)
			}
		}
		want, err := os.ReadFile(golden)
		if diff := udiff.Unified(golden, "fixed", string(want), string(got)); diff != "" {
			t.Error(diff)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

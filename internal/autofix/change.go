package autofix

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/aymanbagabas/go-udiff"
	"github.com/google/renameio/v2/maybe"
)

// A Change is new content for a file.
type Change struct {
	Path   string
	Before []byte // nil for a new file
	After  []byte
}

// changes lists new files first, since the others import them.
func changes(before, after map[string][]byte) []Change {
	var list []Change
	for path, content := range after {
		if !bytes.Equal(before[path], content) {
			list = append(list, Change{path, before[path], content})
		}
	}
	slices.SortFunc(list, func(a, b Change) int {
		return cmp.Or(min(len(a.Before), 1)-min(len(b.Before), 1), cmp.Compare(a.Path, b.Path))
	})
	return list
}

// ErrChanged means that someone else wrote to a file after it was read.
var ErrChanged = errors.New("it changed while it was being fixed")

// Write replaces the file atomically, keeping its mode, provided that it still holds Before.
// A new file never replaces anything: then the error is [fs.ErrExist].
func (c Change) Write() error {
	if c.Before == nil {
		if _, err := os.Lstat(c.Path); err == nil {
			return fs.ErrExist
		}
		if err := os.MkdirAll(filepath.Dir(c.Path), 0o777); err != nil {
			return err
		}
		return maybe.WriteFile(c.Path, c.After, 0o666)
	}
	// Renaming over a symbolic link would replace the link.
	path, err := filepath.EvalSymlinks(c.Path)
	if err != nil {
		return err
	}
	now, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !bytes.Equal(now, c.Before) {
		return ErrChanged
	}
	return maybe.WriteFile(path, c.After, 0o666)
}

// Diff returns the change as a patch for "git apply" or "patch -p1", with the file called name.
func (c Change) Diff(name string) string {
	// The tab tells patch where a name with spaces ends.
	old := "a/" + name + "\t"
	if c.Before == nil {
		old = "/dev/null"
	}
	return udiff.Unified(old, "b/"+name+"\t", string(c.Before), string(c.After))
}

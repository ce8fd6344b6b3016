package toolvet_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/toolvet/toolvet"
)

// TestExamples runs the tests of the nested module, which ./... does not reach.
func TestExamples(t *testing.T) {
	// The test cache notices only the files that this process looks at.
	err := filepath.WalkDir("examples", func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			_, err = os.Stat(path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if out, err := exec.CommandContext(t.Context(), "go", "-C", "examples", "test", "./...").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestExamplesHaveTheCurrentToolerr(t *testing.T) {
	got, err := os.ReadFile("examples/internal/toolerr/toolerr.go")
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != toolvet.Toolerr {
		t.Error("examples/internal/toolerr/toolerr.go differs from toolerr/toolerr.go; copy it again")
	}
}

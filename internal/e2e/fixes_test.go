package e2e

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/harness"
)

var updateFixes = flag.Bool("update-fixes", false, "rewrite the golden files under /testdata/fixes")

// TestFixes holds each host's fixes to the golden files under /testdata/fixes.
func TestFixes(t *testing.T) {
	t.Run("command", func(t *testing.T) {
		dir := harness.CopyFixes(t)
		harness.Run(t, dir, []int{1}, "toolvet", "-fix", "./fixes/...")
		harness.VerifyFixes(t, dir, *updateFixes)

		for _, f := range check(t, dir, "./fixes/...", "./internal/...") {
			if filepath.Base(f.File) != "unfixed.go" {
				t.Errorf("%s:%d: still found: %s", f.File, f.Line, f.Message)
			}
		}
		if patch := harness.Run(t, dir, []int{1}, "toolvet", "-fix", "-diff", "./fixes/..."); len(patch) > 0 {
			t.Errorf("a second run changes\n%s", patch)
		}
		if !testing.Short() {
			harness.Run(t, dir, []int{0}, "go", "build", "./fixes/...")
		}
	})

	t.Run("diff", func(t *testing.T) {
		if _, err := exec.LookPath("git"); err != nil {
			t.Skip(err)
		}
		dir := harness.CopyFixes(t)
		patch := harness.Run(t, dir, []int{1}, "toolvet", "-fix", "-diff", "./fixes/...")
		if err := os.WriteFile(filepath.Join(dir, "patch"), patch, 0o666); err != nil {
			t.Fatal(err)
		}
		harness.Run(t, dir, []int{0}, "git", "init", "--quiet")
		harness.Run(t, dir, []int{0}, "git", "-c", "core.autocrlf=false", "apply", "patch")
		harness.VerifyFixes(t, dir, false)
		check(t, dir, "./fixes/...") // the patch also adds toolerr
	})

	t.Run("vet", func(t *testing.T) {
		if testing.Short() {
			t.Skip("go vet reads all of every SDK")
		}
		dir := harness.CopyFixes(t)
		harness.Run(t, dir, []int{0}, "toolvet", "init")
		args := []string{"vet", vettoolFlag(t), "-fix"}
		for _, rule := range analyzers.Rules {
			if rule.Analyzer.Flags.Lookup("toolerr") != nil {
				args = append(args, "-"+rule.Name+".toolerr="+harness.Toolerr)
			}
		}
		harness.Run(t, dir, []int{0}, "go", append(args, "./fixes/...")...)
		harness.VerifyFixes(t, dir, false)
	})
}

// go vet checks no fix, so each must call only what the project's release of a library has.
func TestFixesSuitAnEarlyRelease(t *testing.T) {
	if testing.Short() {
		t.Skip("go vet reads all of the SDK")
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(string(harness.Current()), "legacy", "alpha"))); err != nil {
		t.Fatal(err)
	}
	harness.Run(t, dir, []int{0}, "go", "vet", vettoolFlag(t), "-errorflag", "-fix", "./errorflag/...")
	harness.Run(t, dir, []int{0}, "toolvet", "-errorflag", "./errorflag/...")
}

// TestExampleFindings checks what the README says of the example agents.
func TestExampleFindings(t *testing.T) {
	dir := filepath.Join(harness.Root(), "examples")
	harness.Module(dir).Download(t)
	var found []string
	for _, f := range check(t, dir, "-strict") {
		found = append(found, f.File+" "+f.Rule)
	}
	want := []string{"faulty/agent.go anydefault", "faulty/agent.go splitresults", "faulty/agent.go blindretry", "faulty/agent.go rawerror"}
	if !slices.Equal(found, want) {
		t.Errorf("got %q, want %q", found, want)
	}
}

// Package e2e tests the built command and the hosts that need only Go.
package e2e

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	// The import makes go test forget its cached results when the command changes.
	_ "github.com/toolvet/toolvet/internal/cli"
	"github.com/toolvet/toolvet/internal/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m, "toolvet", filepath.Join(harness.Root(), "cmd", "toolvet"))
}

func TestCommand(t *testing.T) { harness.Scripts(t, "testdata/command") }

// vettoolFlag names the built command to go vet.
func vettoolFlag(t *testing.T) string {
	t.Helper()
	tool, err := exec.LookPath("toolvet")
	if err != nil {
		t.Fatal(err)
	}
	return "-vettool=" + tool
}

// check runs the built command in dir, where everything must load.
func check(t *testing.T, dir string, args ...string) []harness.Finding {
	t.Helper()
	var findings []harness.Finding
	out := harness.Run(t, dir, []int{0, 1}, "toolvet", append([]string{"-format=json"}, args...)...)
	if err := json.Unmarshal(out, &findings); err != nil {
		t.Fatal(err)
	}
	return findings
}

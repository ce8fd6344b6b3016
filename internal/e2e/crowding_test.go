package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// TestCrowdedTrace sends so many fields through one chain of helpers that the later ones are followed by field alone.
// The one that holds an error's text is still found, and its neighbour, which is only logged, is not.
func TestCrowdedTrace(t *testing.T) {
	const types, helpers = 2000, 20
	var src strings.Builder
	src.WriteString("package app\n\nimport \"os\"\n\ntype ToolResult struct{ Content string }\n\nfunc pass0[T any](v T) T { return v }\n")
	for i := 1; i <= helpers; i++ {
		fmt.Fprintf(&src, "func pass%d[T any](v T) T { return pass%d(v) }\n", i, i-1)
	}
	for i := range types {
		fmt.Fprintf(&src, "type t%d struct{ Text string }\n", i)
		fmt.Fprintf(&src, "func F%d() ToolResult { return ToolResult{pass%d(t%d{\"done\"}).Text} }\n", i, helpers, i)
	}
	line := strings.Count(src.String(), "\n") + 4
	fmt.Fprintf(&src, `type last struct{ Text, Log string }
func Last(path string) ToolResult {
	return ToolResult{pass%d(last{
		Text: os.Remove(path).Error(),
		Log:  os.Chdir(path).Error(),
	}).Text}
}
`, helpers)

	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module app\n\ngo 1.26\n")
	write(t, filepath.Join(dir, "app.go"), src.String())
	if got := check(t, dir, "-rawerror"); len(got) != 1 || got[0].Line != line {
		t.Errorf("got %v, want one finding on line %d", got, line)
	}
}

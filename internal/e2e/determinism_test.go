package e2e

import (
	"bytes"
	"strconv"
	"testing"

	"github.com/toolvet/toolvet/internal/harness"
)

// TestSameBytes runs on all the fixtures at once. SARIF is the format that shows the most.
func TestSameBytes(t *testing.T) {
	m := harness.Current()
	m.Download(t)
	runs := 20
	if testing.Short() {
		runs = 3
	}
	var first []byte
	for i := range runs {
		procs := strconv.Itoa(1 << (i % 5))
		t.Setenv("GOMAXPROCS", procs)
		out := harness.Run(t, string(m), []int{1}, "toolvet", append(m.Patterns(), "-strict", "-format=sarif")...)
		if first == nil {
			first = out
		} else if !bytes.Equal(out, first) {
			t.Fatalf("run %d, with GOMAXPROCS=%s, differs from the first", i+1, procs)
		}
	}
}

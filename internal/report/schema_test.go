package report

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xeipuuv/gojsonschema"
)

// sarifSchema returns the OASIS schema from go-sarif, which holds it in an unexported constant.
// That module's own Validate would check its copy of a log, with unknown members already dropped.
func sarifSchema(t *testing.T) gojsonschema.JSONLoader {
	t.Helper()
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-f={{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif").Output()
	if err != nil {
		t.Fatal(err)
	}
	src, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err != nil {
		t.Fatal(err)
	}
	return gojsonschema.NewStringLoader(strings.Split(string(src), "`")[1])
}

func TestSARIFSchema(t *testing.T) {
	schema := sarifSchema(t)
	violations := func(log string) []gojsonschema.ResultError {
		result, err := gojsonschema.Validate(schema, gojsonschema.NewStringLoader(log))
		if err != nil {
			t.Fatal(err)
		}
		return result.Errors()
	}
	full := sample(t, code)
	full.Problems = []string{"a package does not load"}
	for _, r := range []*Report{full, {}} {
		for _, v := range violations(render(t, r.SARIF)) {
			t.Error(v)
		}
	}
	if len(violations(strings.Replace(render(t, full.SARIF), "startLine", "line", 1))) == 0 {
		t.Error("the schema accepts a misspelt member")
	}
}

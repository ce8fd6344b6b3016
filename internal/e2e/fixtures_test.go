package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/harness"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

// TestFixtures holds each host to the marks under /testdata. While working on a rule, run
//
//	go test ./internal/e2e -run TestFixtures/command
func TestFixtures(t *testing.T) {
	t.Run("command", func(t *testing.T) { harness.EachModule(t, testCommand) })
	if testing.Short() {
		return // the stock drivers read all of every SDK
	}
	t.Run("analysistest", func(t *testing.T) { harness.EachModule(t, testAnalysistest) })
	t.Run("vet", func(t *testing.T) { harness.EachModule(t, testVet) })
}

func testCommand(t *testing.T, m harness.Module) {
	m.Verify(t, harness.Host{Strict: harness.Always, Standalone: true}, check(t, string(m), append(m.Patterns(), "-strict")...))
	if !t.Failed() { // else the same list would be printed twice
		m.Verify(t, harness.Host{Strict: harness.Never, Standalone: true}, check(t, string(m), m.Patterns()...))
	}
}

func testAnalysistest(t *testing.T, m harness.Module) {
	var flags flag.FlagSet
	ruleflags.DefineStrict(&flags)
	if err := flags.Set("strict", "true"); err != nil {
		t.Fatal(err)
	}
	// analysistest wants a finding to come from the package that it lies in.
	if patterns := m.Patterns("across"); len(patterns) > 0 {
		analysistest.Run(withoutStandaloneMarks{t}, string(m), everyRule(m), patterns...)
	}
}

// everyRule runs the rules' analyzers as one, so that the SDKs are loaded once, and labels messages as marks do.
func everyRule(m harness.Module) *analysis.Analyzer {
	all := &analysis.Analyzer{Name: "everyrule", Doc: "run every rule"}
	for _, a := range analyzers.All() {
		for _, required := range a.Requires {
			if !slices.Contains(all.Requires, required) {
				all.Requires = append(all.Requires, required)
			}
		}
	}
	all.Run = func(pass *analysis.Pass) (any, error) {
		for _, a := range analyzers.All() {
			inner := *pass
			inner.Analyzer = a
			inner.Report = func(d analysis.Diagnostic) {
				if label, checked := m.Label(pass.Fset.File(d.Pos).Name(), a.Name, d.Category); checked {
					d.Message = label + ": " + d.Message
					pass.Report(d)
				}
			}
			if _, err := a.Run(&inner); err != nil {
				return nil, err
			}
		}
		return nil, nil
	}
	return all
}

// withoutStandaloneMarks excuses analysistest from the kind that only the standalone command reports.
type withoutStandaloneMarks struct{ t *testing.T }

var standaloneMark = regexp.MustCompile("no diagnostic was reported matching .(directive/)?" + lint.Unused.Name + ":")

func (w withoutStandaloneMarks) Errorf(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !standaloneMark.MatchString(text) {
		w.t.Error(text)
	}
}

func testVet(t *testing.T, m harness.Module) {
	// Go 1.26 replays a package's cached result whether or not that run asked for its findings.
	// Flags are part of the cache key, and these are only ever used with these patterns.
	args := []string{"vet", vettoolFlag(t), "-json", "-strict", "-anydefault.strict=false"}
	out := harness.Run(t, string(m), []int{0}, "go", append(args, m.Patterns()...)...)
	m.Verify(t, harness.Host{Strict: func(rule string) bool { return rule != "anydefault" }}, parseVet(t, out))
}

var vetPosition = regexp.MustCompile(`^(.*):(\d+):\d+$`)

func parseVet(t *testing.T, out []byte) []harness.Finding {
	t.Helper()
	var findings []harness.Finding
	for dec := json.NewDecoder(bytes.NewReader(out)); dec.More(); {
		var byPackageAndRule map[string]map[string]json.RawMessage
		if err := dec.Decode(&byPackageAndRule); err != nil {
			t.Fatal(err)
		}
		for pkg, byRule := range byPackageAndRule {
			for rule, result := range byRule {
				var diagnostics []struct{ Category, Posn, Message string }
				if err := json.Unmarshal(result, &diagnostics); err != nil {
					t.Fatalf("%s failed on %s: %s", rule, pkg, result)
				}
				for _, d := range diagnostics {
					at := vetPosition.FindStringSubmatch(d.Posn)
					if at == nil {
						t.Fatalf("%s has no position for %q in %s", rule, d.Message, pkg)
					}
					line, _ := strconv.Atoi(at[2])
					findings = append(findings, harness.Finding{File: at[1], Line: line, Rule: rule, Kind: d.Category, Message: d.Message})
				}
			}
		}
	}
	return findings
}

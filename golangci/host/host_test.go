package main

import (
	"encoding/json"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m, "custom-gcl", ".") }

func TestScripts(t *testing.T) { harness.Scripts(t, "testdata") }

// trail is the related positions that the plugin appends to a message.
var trail = regexp.MustCompile(` \[[^ ]+\.go:\d+: .*\]$`)

// TestFixtures runs with the example configuration, and so also shows that its limits hide nothing.
func TestFixtures(t *testing.T) {
	config := filepath.Join(harness.Root(), "golangci", "example", ".golangci.yml")
	t.Setenv("GOLANGCI_LINT_CACHE", t.TempDir())
	harness.EachModule(t, func(t *testing.T, m harness.Module) {
		args := []string{"run", "--config=" + config, "--enable-only=toolvet", "--allow-parallel-runners", "--path-mode=abs", "--output.json.path=stdout", "--show-stats=false"}
		var output struct {
			Issues []struct {
				FromLinter, Text string
				Pos              token.Position
			}
		}
		if err := json.Unmarshal(harness.Run(t, string(m), []int{1}, "custom-gcl", append(args, m.Patterns()...)...), &output); err != nil {
			t.Fatal(err)
		}
		var findings []harness.Finding
		for _, issue := range output.Issues {
			rule, message, _ := strings.Cut(trail.ReplaceAllString(issue.Text, ""), ": ")
			if issue.FromLinter != "toolvet" || strings.Contains(rule, "related") {
				t.Errorf("%s: not a finding: %s (%s)", issue.Pos, issue.Text, issue.FromLinter)
			}
			findings = append(findings, harness.Finding{File: issue.Pos.Filename, Line: issue.Pos.Line, Rule: rule, Message: message})
		}
		m.Verify(t, harness.Host{Strict: harness.Never}, findings)
	})
}

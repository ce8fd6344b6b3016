package docs

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

var update = flag.Bool("update", false, "rewrite the pages under rules/")

func TestRulePages(t *testing.T) {
	for _, rule := range analyzers.Rules {
		name := filepath.Join("rules", rule.Name+".md")
		if *update {
			if err := os.WriteFile(name, []byte(rule.Doc), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if page, _ := os.ReadFile(name); string(page) != rule.Doc {
			t.Errorf("docs/%s differs from analyzers/%s/doc.md; run: go generate ./docs", name, rule.Name)
		}
	}
	pages, err := os.ReadDir("rules")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		if ruleflags.Find(analyzers.Rules, strings.TrimSuffix(page.Name(), ".md")) == nil {
			t.Errorf("docs/rules/%s is the page of no rule", page.Name())
		}
	}
}

// TestRulePagesAreComplete checks that each page names its rule's kinds and flags.
func TestRulePagesAreComplete(t *testing.T) {
	for _, rule := range analyzers.Rules {
		var names []string
		for _, kind := range rule.Kinds {
			names = append(names, "`"+kind.Name+"`")
		}
		rule.Analyzer.Flags.VisitAll(func(f *flag.Flag) {
			if f.Name != "strict" {
				names = append(names, "-"+rule.Name+"."+f.Name)
			}
		})
		for _, name := range names {
			if !strings.Contains(rule.Doc, name) {
				t.Errorf("analyzers/%s/doc.md does not mention %s", rule.Name, name)
			}
		}
	}
}

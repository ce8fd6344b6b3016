package analyzers

import (
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/internal/directive"
	"github.com/toolvet/toolvet/internal/lint"
)

func TestAnalyzersAreValid(t *testing.T) {
	if err := analysis.Validate(All()); err != nil {
		t.Error(err)
	}
}

func TestDirectivesCanNameEveryRule(t *testing.T) {
	var names []string
	for _, rule := range Rules {
		if rule.Name != lint.DirectiveRule {
			names = append(names, rule.Name)
		}
	}
	if !slices.Equal(names, directive.RuleNames) {
		t.Errorf("the rules are %v, but directive.RuleNames is %v", names, directive.RuleNames)
	}
}

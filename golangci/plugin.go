// Package golangci registers toolvet as a golangci-lint module plugin.
package golangci

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/internal/lint"
)

func init() { register.Plugin("toolvet", New) }

// New returns the plugin, configured by the settings in .golangci.yml.
func New(settings any) (register.LinterPlugin, error) {
	rules, err := configure(settings)
	if err != nil {
		return nil, fmt.Errorf("toolvet settings: %w", err)
	}
	return plugin{rules}, nil
}

type plugin struct{ rules []*lint.Rule }

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	list := make([]*analysis.Analyzer, len(p.rules))
	for i, rule := range p.rules {
		list[i] = withoutRelated(rule.Analyzer)
	}
	return list, nil
}

// withoutRelated moves a's related positions into its messages.
// golangci-lint would make an issue of each, beyond the reach of the finding's //nolint and fix.
func withoutRelated(a *analysis.Analyzer) *analysis.Analyzer {
	wrapped := *a
	wrapped.Run = func(pass *analysis.Pass) (any, error) {
		inner := *pass
		inner.Report = func(d analysis.Diagnostic) {
			d.Message += trail(pass, d.Related)
			d.Related = nil
			pass.Report(d)
		}
		return a.Run(&inner)
	}
	return &wrapped
}

// maxSteps keeps a message short when a shared helper has hundreds of callers.
const maxSteps = 4

func trail(pass *analysis.Pass, related []analysis.RelatedInformation) string {
	if len(related) == 0 {
		return ""
	}
	var steps []string
	for _, step := range related[:min(len(related), maxSteps)] {
		at := pass.Fset.Position(step.Pos)
		// The message is cached, so it cannot hold a path from the working directory.
		dir, file := filepath.Split(at.Filename)
		steps = append(steps, fmt.Sprintf("%s/%s:%d: %s", filepath.Base(dir), file, at.Line, step.Message))
	}
	if more := len(related) - maxSteps; more > 0 {
		steps = append(steps, fmt.Sprintf("and %d more", more))
	}
	return " [" + strings.Join(steps, "; ") + "]"
}

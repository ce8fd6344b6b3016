package cli

import (
	"io"
	"os"
	"path/filepath"

	"github.com/fatih/color"
	"github.com/mattn/go-isatty"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/report"
	"github.com/toolvet/toolvet/internal/source"
)

// runCheck is the command without a subcommand.
func runCheck(o *options) (int, error) {
	accepted, err := readBaseline(o)
	if err != nil {
		return exitTrouble, err
	}
	out, err := analyse(o, nil)
	if err != nil {
		return exitTrouble, err
	}
	if o.writeBaseline != "" {
		return writeBaseline(out)
	}
	findings, stale := applyBaseline(accepted, out)
	if err := printFindings(out, findings); err != nil {
		return exitTrouble, err
	}
	warnStale(o, stale)
	return out.conclude(len(findings)), nil
}

var formats = map[string]func(*report.Report, io.Writer) error{
	"text":   (*report.Report).Text,
	"json":   (*report.Report).JSON,
	"sarif":  (*report.Report).SARIF,
	"github": (*report.Report).GitHub,
}

func printFindings(out *outcome, findings []finding.Finding) error {
	o := out.opts
	r := &report.Report{Dir: o.dir, Findings: findings, Problems: out.problems, Version: version()}
	for _, rule := range o.rules {
		r.Rules = append(r.Rules, report.Rule{Name: rule.Name, Summary: rule.Summary(), Doc: rule.Doc})
	}
	switch o.format {
	case "text":
		if isTerminal(os.Stdout) {
			return r.Terminal(color.Output)
		}
	case "sarif", "github":
		// GitHub resolves paths from the checkout, whatever the step's working directory.
		if checkout := os.Getenv("GITHUB_WORKSPACE"); checkout != "" && filepath.IsLocal(source.Rel(checkout, o.dir)) {
			r.Dir = checkout
		}
	}
	return formats[o.format](r, os.Stdout)
}

func isTerminal(f *os.File) bool {
	return isatty.IsTerminal(f.Fd()) || isatty.IsCygwinTerminal(f.Fd())
}

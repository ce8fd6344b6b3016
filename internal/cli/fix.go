package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/toolvet/toolvet/internal/autofix"
	"github.com/toolvet/toolvet/internal/load"
	"github.com/toolvet/toolvet/internal/report"
	"github.com/toolvet/toolvet/internal/ruleflags"
	"github.com/toolvet/toolvet/internal/source"
)

// runFix is the command with -fix.
func runFix(o *options) (int, error) {
	accepted, err := readBaseline(o)
	if err != nil {
		return exitTrouble, err
	}
	var original *outcome
	plan, err := autofix.Prepare(autofix.Config{
		Analyse: func(overlay map[string][]byte, visit func(*load.Package)) (*autofix.Analysis, error) {
			out, err := analyse(o, overlay, visit)
			if err != nil {
				return nil, err
			}
			if original == nil {
				original = out
			}
			selected, _ := applyBaseline(accepted, out)
			return &autofix.Analysis{Findings: out.findings, Selected: selected, Problems: out.problems}, nil
		},
		Toolerr: func(rule string) string { return ruleflags.Find(o.rules, rule).Toolerr() },
	})
	if err != nil {
		return exitTrouble, err
	}
	for _, f := range plan.Dropped {
		warn("%s:%d:%d: %s finding not fixed: %s", source.Rel(o.dir, f.File), f.Line, f.Column, f.Rule, f.Reason)
	}
	if o.diff {
		return printPatch(original, plan)
	}

	failed := writeChanges(o, plan)
	status, err := runCheck(o)
	return status, errors.Join(failed, err)
}

// writeChanges goes on past a file that cannot be written, unless the rest would import it.
func writeChanges(o *options, plan *autofix.Plan) error {
	var failures []error
	files := 0
	for _, change := range plan.Changes {
		name := source.Rel(o.dir, change.Path)
		switch err := change.Write(); {
		case err != nil && change.Before == nil:
			return fmt.Errorf("nothing was fixed, because %s was not written: %w", name, err)
		case err != nil:
			failures = append(failures, fmt.Errorf("%s was not fixed: %w", name, err))
		case change.Before == nil:
			warn("wrote %s", name)
		default:
			files++
		}
	}
	if files > 0 && failures == nil {
		warn("fixed %s in %s", report.Count(plan.Fixed, "finding"), report.Count(files, "file"))
	}
	return errors.Join(failures...)
}

// printPatch keeps standard output for the patch alone.
func printPatch(out *outcome, plan *autofix.Plan) (int, error) {
	// Neither git nor patch accepts ".." in a name.
	root := out.opts.dir
	for _, change := range plan.Changes {
		for strings.HasPrefix(source.Rel(root, change.Path), "../") {
			root = filepath.Dir(root)
		}
	}
	if root != out.opts.dir {
		warn("apply the patch in %s", root)
	}
	var patch strings.Builder
	for _, change := range plan.Changes {
		patch.WriteString(change.Diff(source.Rel(root, change.Path)))
	}
	_, err := fmt.Print(patch.String())
	if plan.Left > 0 {
		warn("%s would remain", report.Count(plan.Left, "finding"))
	}
	return out.conclude(plan.Fixed + plan.Left), err
}

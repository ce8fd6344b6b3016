package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/toolvet/toolvet/internal/baseline"
	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/report"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

// readBaseline returns nil without -baseline.
func readBaseline(o *options) (*baseline.Baseline, error) {
	if o.baseline == "" {
		return nil, nil
	}
	b, err := baseline.Read(o.baseline)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("baseline %s does not exist; make it with -write-baseline=%[1]s", o.baseline)
	}
	if err != nil {
		return nil, fmt.Errorf("baseline %s: %w", o.baseline, err)
	}
	return b, nil
}

func writeBaseline(out *outcome) (int, error) {
	name := out.opts.writeBaseline
	if out.conclude(0) == exitTrouble {
		return exitTrouble, fmt.Errorf("baseline %s was not written, because some code was not checked; mend that code, or leave it out with -exclude", name)
	}
	findings := out.selected()
	if err := baseline.Write(name, findings); err != nil {
		return exitTrouble, fmt.Errorf("baseline %s was not written: %w", name, err)
	}
	warn("wrote %s to %s", report.Count(len(findings), "finding"), name)
	return exitClean, nil
}

// applyBaseline returns the selected findings that b does not accept, and the entries that this run shows to be stale.
func applyBaseline(b *baseline.Baseline, out *outcome) ([]finding.Finding, []baseline.Entry) {
	if b == nil {
		return out.selected(), nil
	}
	fresh, unused := b.Filter(out.selected())
	if len(out.problems) > 0 {
		return fresh, nil // any finding may depend on the unchecked code
	}
	return fresh, slices.DeleteFunc(unused, func(e baseline.Entry) bool {
		if _, err := os.Stat(b.Path(e)); errors.Is(err, fs.ErrNotExist) {
			return false
		}
		if !out.files[b.Path(e)] {
			return true // left out by build constraints, say
		}
		rule := ruleflags.Find(out.opts.rules, e.Rule)
		return rule == nil || !ruleflags.Reports(rule, e.Kind) || !out.covers(b.Path(e))
	})
}

func warnStale(o *options, stale []baseline.Entry) {
	for _, e := range stale {
		warn("stale entry in %s, no longer found: %s", o.baseline, e)
	}
	if len(stale) > 0 {
		warn("delete stale entries by hand, or rewrite the file with -write-baseline=%s", o.baseline)
	}
}

package autofix

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// round returns the version with as many of the candidates as pass the check, or nil if none does.
func (p *planner) round(base *version, candidates []*candidate) (*version, error) {
	var (
		kept   []*candidate
		result *version
	)
	for pending := [][]*candidate{candidates}; len(pending) > 0; {
		batch := pending[0]
		if pending = pending[1:]; len(batch) == 0 {
			continue
		}
		trial := slices.Concat(kept, batch)
		v, err := p.analyse(base.apply(trial))
		if err != nil {
			return nil, err
		}
		faults := compare(base, v, trial)
		if len(faults) == 0 {
			kept, result = trial, v
			continue
		}
		pending = append(pending, p.narrow(batch, faults)...)
	}
	for _, c := range kept {
		p.settle(c)
		p.plan.Fixed += len(c.cures)
	}
	return result, nil
}

// A fault is something wrong with a trial, and a test for the candidates that may have caused it.
type fault struct {
	reason   string
	suspects func(*candidate) bool
	certain  bool // every suspect is at fault
}

// compare returns what is wrong with v, which is base after the trial's fixes.
func compare(base, v *version, trial []*candidate) []fault {
	var faults []fault
	for _, problem := range v.Problems {
		// Positions move, so only the package tells an old problem from a new one.
		pkg, _, _ := strings.Cut(problem, " ")
		if !slices.ContainsFunc(base.Problems, func(old string) bool { return strings.HasPrefix(old, pkg+" ") }) {
			faults = append(faults, fault{reason: "the result would not type-check: " + problem, suspects: func(c *candidate) bool {
				return strings.Contains(problem, c.cures[0].File) || c.newFile != "" && strings.Contains(problem, filepath.Dir(c.newFile))
			}})
		}
	}
	if faults != nil {
		return faults // findings are missing from the code that was not checked
	}

	before, after, cured := bySite(base.Findings), bySite(v.Findings), map[site]int{}
	for _, c := range trial {
		for _, f := range c.cures {
			cured[siteOf(f)]++
		}
	}
	for _, f := range v.Findings {
		switch s := siteOf(f); {
		case after[s][0].Location != f.Location:
		case len(after[s]) > len(before[s]):
			faults = append(faults, fault{
				reason:   fmt.Sprintf("it would draw a new %s finding in %s", f.Rule, filepath.Base(f.File)),
				suspects: nearest(s, trial),
			})
		case len(after[s]) > len(before[s])-cured[s]:
			faults = append(faults, fault{
				reason:   "the finding would remain",
				suspects: func(c *candidate) bool { return siteOf(c.cures[0]) == s },
				certain:  len(after[s]) == len(before[s]),
			})
		}
	}
	return faults
}

// nearest returns a test for the candidates in the function of a new finding or, if there are none, of its rule.
func nearest(s site, trial []*candidate) func(*candidate) bool {
	inFunction := func(c *candidate) bool { return c.cures[0].File == s.file && c.cures[0].Function == s.function }
	if slices.ContainsFunc(trial, inFunction) {
		return inFunction
	}
	return func(c *candidate) bool { return c.cures[0].Rule == s.rule }
}

// narrow drops the candidates that are plainly at fault, and returns the rest in smaller batches.
func (p *planner) narrow(batch []*candidate, faults []fault) [][]*candidate {
	if len(batch) == 1 {
		p.drop(batch[0], faults[0].reason)
		return nil
	}
	var batches [][]*candidate
	rest := slices.Clone(batch)
	for _, f := range faults {
		suspects := slices.DeleteFunc(slices.Clone(rest), func(c *candidate) bool { return !f.suspects(c) })
		rest = slices.DeleteFunc(rest, f.suspects)
		if !f.certain {
			batches = append(batches, halves(suspects)...)
			continue
		}
		for _, c := range suspects {
			p.drop(c, f.reason)
		}
	}
	if len(rest) == len(batch) {
		return halves(batch)
	}
	return append([][]*candidate{rest}, batches...)
}

func halves(batch []*candidate) [][]*candidate {
	return [][]*candidate{batch[:len(batch)/2], batch[len(batch)/2:]}
}

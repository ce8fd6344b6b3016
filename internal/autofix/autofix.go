// Package autofix applies fixes to a project.
//
// It works on copies in memory, and analyses the project again after each round of
// fixes. Only those that leave it well-typed, cure their finding and draw no other are kept.
package autofix

import (
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/fix"
	"github.com/toolvet/toolvet/internal/load"
)

// Config connects [Prepare] to the command's analysis.
type Config struct {
	// Analyse checks the project with overlay's contents in place of those files.
	// It calls visit, perhaps concurrently, for each package.
	Analyse func(overlay map[string][]byte, visit func(*load.Package)) (*Analysis, error)
	// Toolerr returns the import path of toolerr that the user gave for a rule, or "".
	Toolerr func(rule string) string
}

// An Analysis is the result of one check.
type Analysis struct {
	Findings []finding.Finding // in the whole project
	Selected []finding.Finding // those that the user asked about
	Problems []string          // why some code was not checked
}

// A Plan is a set of checked fixes that have not been written.
type Plan struct {
	Changes []Change // new files first
	Fixed   int
	Left    int // selected findings that remain
	Dropped []Dropped
}

// Dropped is a fix that was not kept, and why.
type Dropped struct {
	finding.Finding // as it stands in the file before any change
	Reason          string
}

// A site identifies findings across edits, which move them.
type site struct{ file, function, rule string }

func siteOf(f finding.Finding) site { return site{f.File, f.Function, f.Rule} }

func bySite(findings []finding.Finding) map[site][]finding.Finding {
	groups := map[site][]finding.Finding{}
	for _, f := range findings {
		groups[siteOf(f)] = append(groups[siteOf(f)], f)
	}
	return groups
}

// A version is the project with some contents in place of its files, analysed.
type version struct {
	*Analysis
	contents map[string][]byte
	packages map[string]*load.Package // of each file in contents
	toolerrs map[string][]string      // import paths of the copies of toolerr, by module directory
}

type planner struct {
	Config
	plan Plan
	// open holds the selected findings that are not yet fixed, as first seen.
	open map[site][]finding.Finding
}

// Prepare works out the fixes for the selected findings. It writes nothing.
func Prepare(cfg Config) (*Plan, error) {
	p := &planner{Config: cfg}
	survey, err := p.analyse(nil)
	if err != nil {
		return nil, err
	}
	// Edits go by offset, so they must be made to the very bytes that were analysed.
	original := map[string][]byte{}
	for _, f := range survey.Selected {
		if f.Repair != nil && original[f.File] == nil {
			if original[f.File], err = os.ReadFile(f.File); err != nil {
				return nil, err
			}
		}
	}
	if len(original) == 0 {
		return &Plan{Left: len(survey.Selected)}, nil
	}
	current, err := p.analyse(original)
	if err != nil {
		return nil, err
	}
	selected := len(current.Selected)
	p.open = bySite(current.Selected)

	// Fixes that overlap wait for a later round.
	for wanted := current.Selected; ; wanted = p.stillWanted(current) {
		next, err := p.round(current, p.candidates(current, wanted))
		if err != nil {
			return nil, err
		}
		if next == nil {
			break
		}
		current = next
	}
	p.plan.Left = max(selected-p.plan.Fixed, 0)
	p.plan.Changes = changes(original, current.contents)
	slices.SortFunc(p.plan.Dropped, func(a, b Dropped) int { return finding.Compare(a.Finding, b.Finding) })
	return &p.plan, nil
}

func (p *planner) analyse(contents map[string][]byte) (*version, error) {
	v := &version{contents: contents, packages: map[string]*load.Package{}, toolerrs: map[string][]string{}}
	var mu sync.Mutex
	var err error
	v.Analysis, err = p.Analyse(contents, func(pkg *load.Package) {
		mu.Lock()
		defer mu.Unlock()
		if isToolerr(pkg.Types) {
			v.toolerrs[pkg.ModuleDir] = append(v.toolerrs[pkg.ModuleDir], pkg.Types.Path())
		}
		for _, file := range pkg.Files {
			if name := pkg.Fset.File(file.FileStart).Name(); contents[name] != nil {
				v.packages[name] = pkg
			}
		}
	})
	return v, err
}

// stillWanted returns v's findings at the sites where all that remain were selected.
func (p *planner) stillWanted(v *version) []finding.Finding {
	groups := bySite(v.Findings)
	return slices.DeleteFunc(slices.Clone(v.Findings), func(f finding.Finding) bool {
		return len(groups[siteOf(f)]) > len(p.open[siteOf(f)])
	})
}

// A candidate is a fix, with the findings that it should cure.
type candidate struct {
	*fix.Fix
	file    *fix.File
	cures   []finding.Finding
	newFile string // where toolerr must be written first, if anywhere
}

// candidates returns the fixes that can be made together.
func (p *planner) candidates(v *version, wanted []finding.Finding) []*candidate {
	var all []*candidate
	packages := map[*load.Package]*fix.Package{}
	files := map[string]*fix.File{}
	inFile := map[string][]*candidate{}
	for _, f := range wanted {
		pkg := v.packages[f.File]
		if f.Repair == nil || pkg == nil {
			continue
		}
		if packages[pkg] == nil {
			packages[pkg] = &fix.Package{Fset: pkg.Fset, Files: pkg.Files, Types: pkg.Types, Info: pkg.Info, Reserved: unloadedNames(pkg)}
		}
		if files[f.File] == nil {
			files[f.File] = packages[pkg].File(f.File, v.contents[f.File])
		}
		toolerr := p.findToolerr(v, pkg, f.Rule)
		c := &candidate{Fix: files[f.File].Fix(f, toolerr.path), file: files[f.File], cures: []finding.Finding{f}}
		if c.Fix == nil {
			continue
		}
		if c.UsesToolerr {
			if c.newFile = toolerr.newFile; toolerr.obstacle != "" {
				p.drop(c, toolerr.obstacle)
				continue
			}
		}
		others := inFile[f.File]
		if i := slices.IndexFunc(others, func(other *candidate) bool { return other.Same(c.Fix) }); i >= 0 {
			others[i].cures = append(others[i].cures, f)
		} else if c.Fits(fixesOf(others)) {
			all, inFile[f.File] = append(all, c), append(others, c)
		}
	}
	return all
}

func fixesOf(candidates []*candidate) []*fix.Fix {
	var fixes []*fix.Fix
	for _, c := range candidates {
		fixes = append(fixes, c.Fix)
	}
	return fixes
}

// apply returns v's contents with the candidates' edits.
func (v *version) apply(candidates []*candidate) map[string][]byte {
	contents := maps.Clone(v.contents)
	inFile := map[string][]*candidate{}
	for _, c := range candidates {
		inFile[c.cures[0].File] = append(inFile[c.cures[0].File], c)
		if c.newFile != "" {
			contents[c.newFile] = toolerrSource()
		}
	}
	for name, list := range inFile {
		contents[name] = list[0].file.Apply(fixesOf(list))
	}
	return contents
}

// settle takes a candidate's findings off the open list, and returns the first as it was first seen.
func (p *planner) settle(c *candidate) finding.Finding {
	first := c.cures[0]
	for n, f := range c.cures {
		open := p.open[siteOf(f)]
		if len(open) == 0 {
			continue
		}
		i := max(slices.IndexFunc(open, func(seen finding.Finding) bool { return seen.Location == f.Location }), 0)
		if n == 0 {
			first = open[i]
		}
		p.open[siteOf(f)] = slices.Delete(open, i, i+1)
	}
	return first
}

func (p *planner) drop(c *candidate, reason string) {
	p.plan.Dropped = append(p.plan.Dropped, Dropped{p.settle(c), reason})
}

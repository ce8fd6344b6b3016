package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/load"
	"github.com/toolvet/toolvet/internal/lower"
)

// An outcome is what the rules make of the whole programs that the arguments touch.
type outcome struct {
	opts       *options
	loaded     *load.Result
	files      map[string]bool   // those of the packages that were read
	findings   []finding.Finding // sorted; selected picks those to print
	recognised []lint.Site
	problems   []string // what could not be checked, sorted
}

// analyse loads the code, with overlay's contents in place of those files, and runs the rules.
func analyse(o *options, overlay map[string][]byte, visitors ...func(*load.Package)) (*outcome, error) {
	progress := startProgress()
	defer progress.stop()

	var (
		out      = &outcome{opts: o, files: map[string]bool{}}
		mu       sync.Mutex
		programs = map[int]map[string]*ir.Package{} // by index and import path
		modules  = moduleDirs{}
		err      error
	)
	config := load.Config{Dir: o.dir, Args: o.args, Tags: o.tags, Overlay: overlay, Progress: progress.update}
	out.loaded, err = load.Run(config, func(p *load.Package) {
		for _, visit := range visitors {
			visit(p)
		}
		lowered, err := lower.Package(p.Fset, p.Files, p.Types, p.Info)
		mu.Lock()
		defer mu.Unlock()
		modules[p.ModulePath] = p.ModuleDir
		for _, file := range p.Files {
			out.files[p.Fset.File(file.FileStart).Name()] = true
		}
		if err != nil {
			out.notChecked(p.Types.Path(), err)
			return
		}
		if programs[p.Program] == nil {
			programs[p.Program] = map[string]*ir.Package{}
		}
		programs[p.Program][p.Types.Path()] = lowered
	})
	if err != nil {
		return nil, err
	}
	for _, problem := range out.loaded.Problems {
		if dir := modules.dirOf(problem.Package); dir == "" || !o.exclude.match(o.dir, dir) {
			out.notChecked(problem.Package, problem.Err)
		}
	}

	for _, index := range slices.Sorted(maps.Keys(programs)) {
		var packages []*ir.Package
		for _, path := range slices.Sorted(maps.Keys(programs[index])) {
			packages = append(packages, programs[index][path])
		}
		delete(programs, index)
		result := lint.RunOverlay(packages, o.rules, overlay)
		out.findings = append(out.findings, result.Findings...)
		out.recognised = append(out.recognised, result.Recognised...)
		for _, failure := range result.Failures {
			out.problems = append(out.problems, failure.Error())
		}
	}

	if len(out.problems) > 0 {
		// What an ignore silences may depend on the unchecked code.
		out.findings = slices.DeleteFunc(out.findings, func(f finding.Finding) bool {
			return f.Rule == lint.DirectiveRule && f.Kind == lint.Unused.Name
		})
	}
	// A package can be part of several programs.
	slices.SortStableFunc(out.findings, finding.Compare)
	out.findings = slices.CompactFunc(out.findings, func(a, b finding.Finding) bool { return finding.Compare(a, b) == 0 })
	slices.Sort(out.problems)
	out.problems = slices.Compact(out.problems)
	return out, nil
}

func (out *outcome) notChecked(pkg string, cause error) {
	// Paths within the working directory are shown as the findings' are.
	dir := out.opts.dir + string(filepath.Separator)
	problem := fmt.Sprintf("%s was not checked: %v", strings.TrimPrefix(pkg, dir), cause)
	out.problems = append(out.problems, strings.ReplaceAll(problem, " "+dir, " "))
}

// covers reports whether the command line asks about this file.
func (out *outcome) covers(file string) bool {
	if out.opts.exclude.match(out.opts.dir, file) {
		return false
	}
	if out.opts.onlyFiles {
		return out.loaded.NamesFile(file)
	}
	return out.loaded.Selects(file)
}

// selected returns the findings that lie in the code asked about, or pass through a file argument.
func (out *outcome) selected() []finding.Finding {
	named := func(step finding.Step) bool { return out.loaded.NamesFile(step.File) }
	var list []finding.Finding
	for _, f := range out.findings {
		if out.covers(f.File) || slices.ContainsFunc(f.Related, named) && !out.opts.exclude.match(out.opts.dir, f.File) {
			list = append(list, f)
		}
	}
	return list
}

// conclude says on standard error what the findings leave unsaid, and returns the exit status.
func (out *outcome) conclude(reported int) int {
	for _, skipped := range out.loaded.Skipped {
		warn("skipped %s: %v", skipped.Package, skipped.Err)
	}
	for _, problem := range out.problems {
		warn("%s", problem)
	}
	if len(out.recognised) == 0 && len(out.findings) == 0 {
		warn("recognised no tool code, so the rules had nothing to check; for a library that toolvet does not know, see 'toolvet help directive'")
	}
	switch {
	case len(out.problems) > 0:
		return exitTrouble
	case reported > 0:
		return exitFindings
	}
	return exitClean
}

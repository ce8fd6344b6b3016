// Package load type-checks a project from source without compiling anything.
//
// The go command supplies the import graph. The project's own packages are
// checked in full. Of a dependency, only the declarations that the project can
// reach are parsed and checked, and never a function's body.
package load

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
)

// Config says what to load.
type Config struct {
	Dir      string                // the directory that Args are relative to; empty for the current one
	Args     []string              // directories, files and import-path patterns; none means "."
	Tags     []string              // build tags
	Overlay  map[string][]byte     // contents that replace or add files, by absolute path
	Progress func(done, total int) // if set, called after each project package, one call at a time
}

// A Package is a well-typed package of the project, without its test files.
// Whatever it gets from C has an invalid type.
type Package struct {
	Program    int // packages of one module or workspace, and of its local replacements, share an index
	Fset       *token.FileSet
	Files      []*ast.File
	Types      *types.Package
	Info       *types.Info // Types, Defs, Uses, Selections and Implicits
	ModulePath string      // empty for files outside any module
	ModuleDir  string
}

// A Problem is a package, module or file that was not checked, and the cause.
type Problem struct {
	Package string
	Err     error
}

// Result describes a finished load.
type Result struct {
	Programs int       // every Package.Program is below this
	Problems []Problem // sorted; only what the arguments cover, and the project packages that it imports
	Skipped  []Problem // sorted; file arguments that are no part of the build, which is not a failure

	selectedDirs map[string]bool // by real path
	namedFiles   map[string]bool // by realFile
}

// Selects reports whether the arguments cover the file at an absolute path.
// A file argument covers its whole package.
func (r *Result) Selects(file string) bool { return r.selectedDirs[realPath(filepath.Dir(file))] }

// NamesFile reports whether the file at an absolute path was itself an argument.
func (r *Result) NamesFile(file string) bool { return r.namedFiles[realFile(file)] }

// Run loads every module or workspace that the arguments touch, as a whole, and
// calls visit once for each well-typed project package. Calls are concurrent.
// Run keeps no syntax or Info after visit returns.
//
// The error is for wrong arguments and for a missing or too recent go command.
// Code that does not load is a Problem instead.
func Run(cfg Config, visit func(*Package)) (*Result, error) {
	dir, err := filepath.Abs(cfg.Dir)
	if err != nil {
		return nil, err
	}
	targets, err := parseTargets(dir, cfg.Args, cfg.Overlay)
	if err != nil {
		return nil, err
	}
	gocmd, err := newGoCommand(cfg.Tags, cfg.Overlay)
	if err != nil {
		return nil, err
	}
	defer gocmd.close()
	builds, err := planBuilds(gocmd, targets)
	if err != nil {
		return nil, err
	}
	listBuilds(gocmd, builds)

	result := &Result{selectedDirs: map[string]bool{}, namedFiles: map[string]bool{}}
	if err := result.selectPackages(targets, builds); err != nil {
		return nil, err
	}
	result.Programs = assignPrograms(builds)
	loader := newLoader(cfg, builds, visit)
	for _, b := range builds {
		loader.load(b)
	}
	result.collectProblems(targets, builds)
	result.Problems = sortedOnce(result.Problems)
	result.Skipped = sortedOnce(result.Skipped)
	return result, nil
}

func sortedOnce(problems []Problem) []Problem {
	compare := func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Err.Error(), b.Err.Error()))
	}
	slices.SortFunc(problems, compare)
	return slices.CompactFunc(problems, func(a, b Problem) bool { return compare(a, b) == 0 })
}

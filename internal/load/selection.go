package load

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// covers reports whether the target selects a project package.
func (t target) covers(n *node) bool {
	switch t.kind {
	case treeTarget:
		if rel, ok := below(t.realDir, n.realDir); ok {
			return !isHidden(rel) || n.DepOnly // hidden, but imported by the project
		}
		_, ok := below(t.dir, n.Dir) // imported through a symbolic link
		return ok
	case fileTarget:
		return t.realDir == n.realDir
	default:
		return slices.Contains(n.Match, t.pattern)
	}
}

// covered returns the project packages of a build that the target selects.
func (b *build) covered(t target) []*node {
	var nodes []*node
	for _, n := range b.nodes {
		if n.realDir != "" && t.covers(n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// selectPackages records what the targets cover. It fails if a directory or a
// pattern covers nothing.
func (r *Result) selectPackages(targets []target, builds []*build) error {
	matched := map[string]bool{}
	for _, b := range builds {
		for _, t := range b.targets {
			nodes := b.covered(t)
			for _, n := range nodes {
				r.selectedDirs[n.realDir] = true
			}
			if len(nodes) > 0 || b.err != nil || len(b.unmatched(t)) > 0 && t.kind == treeTarget {
				matched[t.arg] = true // a failure is reported as a Problem
			}
		}
	}
	for _, t := range targets {
		if t.kind == fileTarget {
			r.namedFiles[realFile(t.file)] = true
		} else if !matched[t.arg] {
			return noMatch(t, builds)
		}
	}
	return nil
}

func noMatch(t target, builds []*build) error {
	for _, b := range builds {
		for _, n := range b.unmatched(t) {
			return fmt.Errorf("no package matched %s: %w", t.arg, n.listError())
		}
	}
	return fmt.Errorf("no package matched %s", t.arg)
}

// unmatched returns go list's complaints about patterns that bear on the
// target, such as a directory that it could not read.
func (b *build) unmatched(t target) []*node {
	bears := func(pattern string) bool {
		if t.kind == treeTarget {
			return pattern == "./..." || filepath.IsAbs(pattern) && filepath.Base(pattern) == "..."
		}
		return pattern == t.pattern
	}
	var nodes []*node
	for _, n := range b.nodes {
		if n.realDir == "" && n.Error != nil && slices.ContainsFunc(n.Match, bears) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// collectProblems records the failures that bear on the targets.
func (r *Result) collectProblems(targets []target, builds []*build) {
	seen := map[*node]bool{}
	var report func(*node)
	report = func(n *node) {
		if n = n.owner; n == nil || seen[n] {
			return
		}
		seen[n] = true
		if n.err != nil {
			r.Problems = append(r.Problems, Problem{n.displayName(), n.err})
		}
		for _, imported := range n.imports {
			report(imported)
		}
	}
	outcomes := map[string]error{} // of each file that is part of a build
	for _, b := range builds {
		for _, t := range b.targets {
			if b.err != nil {
				outcomes[t.file] = b.err
				if !t.optional {
					r.Problems = append(r.Problems, Problem{b.dir, b.err})
				}
			}
			for _, n := range b.unmatched(t) {
				r.Problems = append(r.Problems, Problem{n.ImportPath, n.listError()})
			}
			for _, n := range b.covered(t) {
				if slices.Contains(n.fileNames(), filepath.Base(t.file)) {
					outcomes[t.file] = n.owner.err
				}
				if !t.optional {
					report(n)
				}
			}
		}
	}
	for _, t := range targets {
		err, inBuild := outcomes[t.file]
		if t.kind == fileTarget && (!inBuild || t.optional && err != nil) {
			r.Skipped = append(r.Skipped, Problem{t.arg, cmp.Or(err, whyLeftOut(t))})
		}
	}
}

func whyLeftOut(t target) error {
	switch {
	case strings.HasSuffix(t.file, "_test.go"):
		return errors.New("test files are not checked")
	case t.optional:
		return errors.New("it is not part of the project's build")
	default:
		return errors.New("build constraints exclude it")
	}
}

// displayName is the import path, or the directory of files outside any module.
func (n *node) displayName() string {
	if n.ImportPath == "command-line-arguments" {
		return n.Dir
	}
	return n.ImportPath
}

package load

import (
	"fmt"
	gobuild "go/build"
	"os"
	"path/filepath"
	"strings"
)

type targetKind int

const (
	treeTarget    targetKind = iota // a directory and all beneath it
	fileTarget                      // a file, and so its package
	patternTarget                   // anything else, for the go command to match
)

// A target is one argument.
type target struct {
	kind    targetKind
	arg     string
	root    string // of the enclosing module; empty if there is none
	dir     string // the tree, the file's directory, or the working directory of a pattern
	realDir string
	file    string
	pattern string // absolute if it names directories

	// optional marks a file in testdata or the like. A commit hook names such
	// files whether or not they are meant to compile.
	optional bool
}

func parseTargets(workDir string, args []string, overlay map[string][]byte) ([]target, error) {
	if len(args) == 0 {
		args = []string{"."}
	}
	targets := make([]target, len(args))
	for i, arg := range args {
		var err error
		if targets[i], err = parseTarget(workDir, arg, overlay); err != nil {
			return nil, err
		}
	}
	return targets, nil
}

func parseTarget(workDir, arg string, overlay map[string][]byte) (target, error) {
	path := arg
	if root, _ := locate(workDir); arg == "all" && root != "" {
		if _, err := os.Stat(filepath.Join(workDir, arg)); err != nil {
			path = root // the go command's "all" would make every dependency part of the project
		}
	}
	if strings.HasSuffix(filepath.ToSlash(arg), "/...") {
		path = strings.TrimSuffix(arg, "...")
	}
	onDisk := filepath.IsAbs(path) || gobuild.IsLocalImport(filepath.ToSlash(path))
	if !filepath.IsAbs(path) {
		path = filepath.Join(workDir, path)
	}
	path = filepath.Clean(path)
	info, err := os.Stat(path)
	_, overlaid := overlay[path]
	isGoFile := strings.HasSuffix(arg, ".go")

	t := target{arg: arg}
	switch {
	case err == nil && info.IsDir():
		t.kind = treeTarget
		t.root, t.dir = locate(path)
	case isGoFile && (err == nil || overlaid):
		t.kind = fileTarget
		t.root, t.dir = locate(filepath.Dir(path))
		t.file = filepath.Join(t.dir, filepath.Base(path))
		rel, ok := below(workDir, path)
		if !ok {
			rel, ok = below(t.root, t.file)
		}
		t.optional = ok && isHidden(rel)
	case err == nil:
		return t, fmt.Errorf("%s is not a Go file, a directory or a package pattern", arg)
	case (isGoFile || onDisk) && !strings.Contains(path, "..."):
		return t, fmt.Errorf("no package matched %s: %w", arg, err)
	default:
		t.kind, t.pattern = patternTarget, arg
		if onDisk && !filepath.IsAbs(arg) {
			t.pattern = filepath.Join(workDir, arg)
		}
		t.root, t.dir = locate(workDir)
	}
	t.realDir = realPath(t.dir)
	return t, nil
}

// escapesWildcard reports whether the pattern for the whole module misses the
// target's directory, which is hidden or behind a symbolic link.
func (t target) escapesWildcard() bool {
	rel, _ := below(t.root, t.dir)
	return isHidden(rel) || filepath.Join(realPath(t.root), rel) != t.realDir
}

package cli

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolvet/toolvet/internal/source"
)

// globs are the -exclude patterns. As in .gitignore, one without a slash matches at any depth,
// a leading slash may stand for the working directory, and one that matches a directory covers all beneath it.
type globs []string

func (g *globs) add(pattern string) error {
	pattern = strings.TrimSuffix(filepath.ToSlash(pattern), "/")
	if pattern == "" || !doublestar.ValidatePattern(pattern) {
		return errors.New("not a valid glob")
	}
	if !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	*g = append(*g, strings.TrimPrefix(strings.TrimSuffix(pattern, "/..."), "./")+"/**")
	return nil
}

// match reports whether a pattern, taken from dir, covers file, an absolute path.
func (g globs) match(dir, file string) bool {
	return slices.ContainsFunc(g, func(pattern string) bool {
		if filepath.IsAbs(pattern) && doublestar.MatchUnvalidated(pattern, filepath.ToSlash(file)) {
			return true
		}
		return doublestar.MatchUnvalidated(strings.TrimPrefix(pattern, "/"), source.Rel(dir, file))
	})
}

// moduleDirs maps module paths to their directories.
type moduleDirs map[string]string

// dirOf locates a package that did not load, which is named by import path or by directory. It returns "" if it cannot.
func (m moduleDirs) dirOf(pkg string) string {
	if filepath.IsAbs(pkg) {
		return pkg
	}
	for module := pkg; module != "."; module = path.Dir(module) {
		if dir, ok := m[module]; ok {
			return filepath.Join(dir, strings.TrimPrefix(pkg, module))
		}
	}
	return ""
}

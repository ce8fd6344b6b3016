package load

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// realPath resolves symbolic links, as far as the path exists.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if filepath.Dir(path) == path {
		return path
	}
	return realFile(path)
}

// realFile resolves all but the last element: a linked file belongs to the
// package that holds the link.
func realFile(path string) string {
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}

// below returns path relative to dir, if it is dir or lies beneath it.
func below(dir, path string) (rel string, ok bool) {
	rel, err := filepath.Rel(dir, path)
	return rel, err == nil && filepath.IsLocal(rel)
}

// isHidden reports whether the go command's wildcards pass over a relative path.
func isHidden(rel string) bool {
	return rel != "." && slices.ContainsFunc(strings.Split(rel, string(filepath.Separator)), func(name string) bool {
		return name == "testdata" || name == "vendor" || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
	})
}

// EnclosingModule returns the nearest directory at or above dir with a go.mod, or "".
func EnclosingModule(dir string) string {
	for {
		if info, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil && !info.IsDir() {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

// locate returns the root of dir's module, or "", and dir as spelled from there.
// It keeps the user's spelling unless a symbolic link leads to another place in
// a module.
func locate(dir string) (root, spelled string) {
	root = EnclosingModule(dir)
	resolved := realPath(dir)
	realRoot := EnclosingModule(resolved)
	switch {
	case realRoot == "":
		return root, dir
	case root != "" && realPath(root) == realRoot:
		rel, _ := below(realRoot, resolved)
		return root, filepath.Join(root, rel)
	default:
		return realRoot, resolved
	}
}

// survey returns the directories at or beneath dir that hold a go.mod, and those
// that hold Go files. It does not enter hidden directories.
func survey(dir string) (roots, packageDirs []string, err error) {
	// The separator makes the walk enter dir even if it is a symbolic link.
	start := dir + string(filepath.Separator)
	err = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == start:
			return err
		case err != nil, entry.IsDir() && isHidden(entry.Name()):
			return fs.SkipDir // inside a module, go list names an unreadable directory
		case !entry.IsDir() && entry.Name() == "go.mod":
			roots = append(roots, filepath.Dir(path))
		case strings.HasSuffix(path, ".go"):
			packageDirs = append(packageDirs, filepath.Dir(path))
		}
		return nil
	})
	return roots, slices.Compact(packageDirs), err
}

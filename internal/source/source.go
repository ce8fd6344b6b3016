// Package source reads back the code that findings point at.
package source

import (
	"bytes"
	"go/ast"
	"go/token"
	"os"
	"path/filepath"

	"github.com/toolvet/toolvet/internal/finding"
)

// Files reads each file once. The zero value is ready; it is not safe for concurrent use.
type Files struct {
	read map[string]*file
}

type file struct {
	content []byte
	syntax  *ast.File // parsed on first need
	tokens  *token.File
}

// file returns an empty file if name cannot be read: it was readable when it was checked,
// and losing an excerpt is better than losing the finding.
func (fs *Files) file(name string) *file {
	f := fs.read[name]
	if f == nil {
		content, _ := os.ReadFile(name)
		f = &file{content: content}
		if fs.read == nil {
			fs.read = map[string]*file{}
		}
		fs.read[name] = f
	}
	return f
}

// A Line is a line of source, split around a location.
type Line struct{ Before, Marked, After string }

// Line returns the first line of loc, without its line ending or a byte order mark.
func (fs *Files) Line(loc finding.Location) Line {
	content := fs.file(loc.File).content
	if loc.Offset > len(content) {
		return Line{}
	}
	before := content[bytes.LastIndexByte(content[:loc.Offset], '\n')+1 : loc.Offset]
	rest, _, _ := bytes.Cut(content[loc.Offset:], []byte("\n"))
	rest = bytes.TrimSuffix(rest, []byte("\r"))
	marked := min(max(loc.EndOffset-loc.Offset, 0), len(rest))
	return Line{string(bytes.TrimPrefix(before, []byte("\uFEFF"))), string(rest[:marked]), string(rest[marked:])}
}

// Rel returns file's path from dir, with forward slashes.
func Rel(dir, file string) string {
	rel, err := filepath.Rel(dir, file)
	if !filepath.IsLocal(rel) {
		// One of them may be spelt through a symbolic link.
		realDir, dirErr := filepath.EvalSymlinks(dir)
		realParent, parentErr := filepath.EvalSymlinks(filepath.Dir(file))
		if dirErr == nil && parentErr == nil {
			rel, err = filepath.Rel(realDir, filepath.Join(realParent, filepath.Base(file)))
		}
	}
	if err != nil {
		return filepath.ToSlash(file) // on another drive
	}
	return filepath.ToSlash(rel)
}

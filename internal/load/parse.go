package load

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"strings"
)

// MaxFileSize is the size in bytes of the largest project file that is checked.
const MaxFileSize = 64 << 20

// parseWhole parses a project package and tells its dependencies what it mentions.
func (l *loader) parseWhole(n *node) {
	if len(n.CgoFiles) > 0 {
		n.gaps |= invalidTypes
	}
	for _, name := range n.fileNames() {
		file, err := l.parseFile(n, name)
		if err != nil {
			n.fail(err)
			n.gaps |= lostDeclarations
		}
		if file != nil {
			n.files = append(n.files, file)
			wantMentioned(n, file)
		}
	}
	if !l.invalidFilesAreHarmless(n) {
		n.fail(n.listError())
	}
}

// invalidFilesAreHarmless reports whether go list objects to blank files and test files alone.
func (l *loader) invalidFilesAreHarmless(n *node) bool {
	for _, name := range n.InvalidGoFiles {
		if !strings.HasSuffix(name, "_test.go") {
			if src, err := l.readProjectFile(n.filePath(name)); err != nil || !isBlank(src) {
				return false
			}
		}
	}
	return len(n.InvalidGoFiles) > 0
}

// parseFile returns as much of a file as parses; nil if that is nothing.
func (l *loader) parseFile(n *node, name string) (*ast.File, error) {
	path := n.filePath(name)
	src, err := l.readProjectFile(path)
	if err != nil || isBlank(src) {
		return nil, err
	}
	n.size += len(src)
	file, err := parser.ParseFile(l.fset, path, src, parser.ParseComments|parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		err = list[0] // the rest mostly follow from it
	}
	if file.Name.Name == "" {
		return nil, err
	}
	return file, err
}

func (l *loader) readProjectFile(path string) ([]byte, error) {
	if src, ok := l.overlay[path]; ok {
		return src, nil
	}
	if info, err := os.Stat(path); err == nil && info.Size() > MaxFileSize {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, MaxFileSize>>20)
	}
	return os.ReadFile(path)
}

// isBlank reports whether src holds nothing but space and comments.
func isBlank(src []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(src)), src, nil, 0)
	_, first, _ := s.Scan()
	return first == token.EOF && s.ErrorCount == 0
}

package lint

import (
	"go/token"
	"os"
	"strings"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/ir"
)

// sources reads the files that findings lie in, so that summaries need hold only offsets.
type sources struct {
	overlay  map[string][]byte
	files    map[string]*source
	failures []error
}

type source struct {
	content []byte
	lines   *token.File
}

func (s *sources) file(path string) *source {
	if s.files[path] == nil {
		content, ok := s.overlay[path]
		if !ok {
			var err error
			if content, err = os.ReadFile(path); err != nil {
				s.failures = append(s.failures, err)
			}
		}
		if s.files == nil {
			s.files = map[string]*source{}
		}
		s.files[path] = &source{content, addFile(token.NewFileSet(), path, content)}
	}
	return s.files[path]
}

func addFile(fset *token.FileSet, path string, content []byte) *token.File {
	lines := fset.AddFile(path, -1, len(content))
	if len(content) > 0 {
		lines.SetLinesForContent(content)
	}
	return lines
}

func (s *sources) locate(at ir.Place) finding.Location {
	lines := s.file(at.File.Path).lines
	start, end := lines.Position(lines.Pos(int(at.Start))), lines.Position(lines.Pos(int(at.End)))
	return finding.Location{
		File: at.File.Path, Offset: start.Offset, EndOffset: end.Offset,
		Line: start.Line, Column: start.Column, EndLine: end.Line, EndColumn: end.Column,
	}
}

const maxQuote = 60

func (s *sources) quote(at ir.Place) string {
	where := s.locate(at)
	text := []rune(strings.Join(strings.Fields(string(s.file(where.File).content[where.Offset:where.EndOffset])), " "))
	if len(text) > maxQuote {
		return string(text[:maxQuote-1]) + "…"
	}
	return string(text)
}

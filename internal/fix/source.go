package fix

import (
	"bytes"
	"go/ast"
	"go/token"
	"strings"
)

func (f *File) offset(pos token.Pos) int { return f.tokens.Offset(pos) }

// line ignores //line comments.
func (f *File) line(pos token.Pos) int { return f.tokens.PositionFor(pos, false).Line }

func (f *File) between(start, end token.Pos) string {
	return string(f.content[f.offset(start):f.offset(end)])
}

func (f *File) text(n ast.Node) string { return f.between(n.Pos(), n.End()) }

func (f *File) hasComment(start, end token.Pos) bool {
	for _, group := range f.syntax.Comments {
		if start <= group.Pos() && group.Pos() < end {
			return true
		}
	}
	return false
}

// startWithComment returns where n begins, with the comment directly above it.
func (f *File) startWithComment(n ast.Node) token.Pos {
	for _, group := range f.syntax.Comments {
		if f.line(group.End())+1 == f.line(n.Pos()) && f.startsLine(group.Pos()) && f.startsLine(n.Pos()) {
			return group.Pos()
		}
	}
	return n.Pos()
}

// endWithComment returns where n ends, with the comment beside it.
func (f *File) endWithComment(n ast.Node) token.Pos {
	for _, group := range f.syntax.Comments {
		if group.Pos() >= n.End() && strings.Trim(f.between(n.End(), group.Pos()), " \t") == "" {
			// Comments lose their carriage returns, so End may fall short.
			last := group.List[len(group.List)-1]
			if strings.HasPrefix(last.Text, "//") {
				return last.End()
			}
		}
	}
	return n.End()
}

func (f *File) startsLine(pos token.Pos) bool {
	return strings.TrimSpace(f.between(f.tokens.LineStart(f.line(pos)), pos)) == ""
}

// indent returns text with each line after the first indented like the line of pos.
func (f *File) indent(pos token.Pos, text string) string {
	line := f.content[f.offset(f.tokens.LineStart(f.line(pos))):]
	margin := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
	return strings.ReplaceAll(text, "\n", "\n"+string(margin))
}

func (f *File) endOfLineAbove(pos token.Pos) token.Pos {
	end := f.tokens.LineStart(f.line(pos)) - 1
	if f.content[f.offset(end)-1] == '\r' {
		end--
	}
	return end
}

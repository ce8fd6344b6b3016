package source

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/toolvet/toolvet/internal/finding"
)

// maxCode keeps a baseline entry readable, in runes.
const maxCode = 160

// Code returns the code at loc in a spelling that does not depend on layout or comments.
// An operand such as err is too common to tell findings apart, so it comes with the call,
// keyed element or statement around it. Blocks are left out: a loop stays the same loop when its body changes.
func (fs *Files) Code(loc finding.Location) string {
	f := fs.file(loc.File)
	if loc.Offset >= len(f.content) || loc.EndOffset > len(f.content) {
		return ""
	}
	if line := fs.Line(loc); strings.HasPrefix(line.Marked+line.After, "//") {
		return shorten(strings.Join(strings.Fields(line.Marked+line.After), " "))
	}
	if f.syntax == nil {
		fset := token.NewFileSet()
		f.syntax, _ = parser.ParseFile(fset, loc.File, f.content, parser.SkipObjectResolution)
		f.tokens = fset.File(f.syntax.FileStart)
	}
	start, end := f.tokens.Pos(loc.Offset), f.tokens.Pos(max(loc.Offset, loc.EndOffset))
	path, _ := astutil.PathEnclosingInterval(f.syntax, start, end)
	if node := surroundings(path); node != nil {
		start, end = node.Pos(), firstBlock(node)
	}
	return shorten(spell(f.content[f.tokens.Offset(start):f.tokens.Offset(end)]))
}

// surroundings picks the node that describes path[0]; nil if there is none.
func surroundings(path []ast.Node) ast.Node {
	for i, n := range path {
		switch n.(type) {
		case *ast.CallExpr:
			if i > 0 {
				return n
			}
		case *ast.KeyValueExpr, ast.Stmt, ast.Spec, ast.Decl:
			return n
		}
	}
	return nil
}

// firstBlock returns where the first block in n begins, or else n's end.
func firstBlock(n ast.Node) token.Pos {
	for inner := range ast.Preorder(n) {
		switch inner := inner.(type) {
		case *ast.BlockStmt:
			return inner.Lbrace
		case *ast.CaseClause:
			return inner.Colon
		case *ast.CommClause:
			return inner.Colon
		}
	}
	return n.End()
}

// spell joins the tokens of src, less the commas and semicolons that only line breaks call for.
func spell(src []byte) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(src)), src, nil, 0)
	var (
		out     strings.Builder
		last    = token.LPAREN
		pending string // a separator, written only if the list goes on
	)
	for {
		_, tok, text := s.Scan()
		switch tok {
		case token.EOF:
			return out.String()
		case token.COMMA, token.SEMICOLON:
			pending += tok.String()
			continue
		case token.RPAREN, token.RBRACK, token.RBRACE:
			pending = ""
		}
		out.WriteString(pending)
		if pending != "" || spaced(last, tok) {
			out.WriteByte(' ')
		}
		out.WriteString(cmp.Or(text, tok.String()))
		last, pending = tok, ""
	}
}

// spaced reports whether a space reads well between two tokens.
func spaced(left, right token.Token) bool {
	switch left {
	case token.LPAREN, token.LBRACK, token.LBRACE, token.PERIOD, token.NOT, token.AND, token.MUL:
		return false
	case token.RBRACK:
		if right == token.IDENT {
			return false
		}
	}
	switch right {
	case token.LPAREN, token.LBRACK:
		return left.IsOperator() && left != token.RPAREN && left != token.RBRACK
	case token.LBRACE, token.RPAREN, token.RBRACK, token.RBRACE, token.PERIOD, token.COLON, token.INC, token.DEC, token.ELLIPSIS:
		return false
	}
	return true
}

func shorten(code string) string {
	if runes := []rune(code); len(runes) > maxCode {
		return string(runes[:maxCode]) + "…"
	}
	return strings.ToValidUTF8(code, "\uFFFD")
}

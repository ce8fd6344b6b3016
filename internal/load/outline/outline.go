// Package outline splits a Go file into its top-level declarations without
// parsing them, so that a caller can parse only the few that it needs.
package outline

import (
	"go/token"
	"strings"
)

// A Decl is a top-level declaration. Each spec of a group is a Decl of its own,
// unless it is a constant whose value depends on its place in the group.
type Decl struct {
	Keyword  token.Token // IMPORT, CONST, VAR, TYPE or FUNC
	Names    []string    // the names declared; none for an import
	Receiver string      // for a method, the name of its receiver's type
	Alias    bool        // a type alias without type parameters
	Text     string      // what follows the keyword, less a function's body
}

// Split returns the declarations of src in order. It assumes valid Go: on other
// input it returns in linear time, with declarations that may not parse.
func Split(src string) []Decl {
	s := scanner{src: strings.TrimPrefix(src, "\uFEFF")}
	var decls []Decl
	for s.skipSpace(); s.more(); s.skipSpace() {
		switch keyword := token.Lookup(s.word()); keyword {
		case token.FUNC:
			decls = append(decls, s.function())
		case token.IMPORT, token.CONST, token.VAR, token.TYPE:
			decls = s.appendSpecs(decls, keyword)
		case token.PACKAGE:
			s.skipSpace()
			s.word()
		default:
			s.finishStatement()
			s.accept(')') // a stray one would never be passed
		}
	}
	return decls
}

func (s *scanner) function() Decl {
	decl := Decl{Keyword: token.FUNC}
	s.skipSpace()
	start := s.pos
	if s.accept('(') {
		open := s.pos
		s.closeBracket()
		decl.Receiver = receiverType(s.src[open:s.pos])
		s.skipSpace()
	}
	decl.Names = []string{s.word()}
	decl.Text = s.src[start:s.finishStatement().body]
	return decl
}

// receiverType returns the last word before any type parameters.
func receiverType(receiver string) (name string) {
	s := scanner{src: receiver}
	for s.skipSpace(); s.more() && !s.accept('['); s.skipSpace() {
		if word := s.word(); word != "" {
			name = word
		} else {
			s.pos++
		}
	}
	return name
}

// appendSpecs appends the spec, or the group of specs, that follows keyword.
func (s *scanner) appendSpecs(decls []Decl, keyword token.Token) []Decl {
	s.skipSpace()
	start, first := s.pos, len(decls)
	if !s.accept('(') {
		decl, _ := s.spec(keyword)
		return append(decls, decl)
	}
	positional := false
	for s.skipSpace(); s.more() && !s.accept(')'); s.skipSpace() {
		decl, assigns := s.spec(keyword)
		decls = append(decls, decl)
		positional = positional || keyword == token.CONST && (!assigns || strings.Contains(decl.Text, "iota"))
	}
	if !positional {
		return decls
	}
	group := Decl{Keyword: keyword, Text: s.src[start:s.pos]}
	for _, decl := range decls[first:] {
		group.Names = append(group.Names, decl.Names...)
	}
	return append(decls[:first], group)
}

// spec reads one spec, and reports whether it has an equals sign.
func (s *scanner) spec(keyword token.Token) (decl Decl, assigns bool) {
	decl.Keyword = keyword
	start := s.pos
	if keyword != token.IMPORT {
		for {
			decl.Names = append(decl.Names, s.word())
			afterName := s.pos
			s.skipSpace()
			if !s.accept(',') {
				decl.Alias = keyword == token.TYPE && s.accept('=')
				s.pos = afterName
				break
			}
			s.skipSpace()
		}
	}
	rest := s.finishStatement()
	decl.Text = s.src[start:rest.end]
	return decl, rest.assigns
}

package outline

import "strings"

// A scanner knows just enough of Go's tokens to match brackets and to find the
// end of a statement.
type scanner struct {
	src string
	pos int
}

func (s *scanner) more() bool { return s.pos < len(s.src) }

func (s *scanner) accept(c byte) bool {
	if s.more() && s.src[s.pos] == c {
		s.pos++
		return true
	}
	return false
}

// word reads an identifier, a keyword or a run of digits.
func (s *scanner) word() string {
	start := s.pos
	for s.more() && isWordByte(s.src[s.pos]) {
		s.pos++
	}
	return s.src[start:s.pos]
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c >= 0x80
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\r' || c == '\n' }

// skipSpace skips white space and comments.
func (s *scanner) skipSpace() {
	for s.more() {
		if isSpace(s.src[s.pos]) {
			s.pos++
		} else if !s.skipComment() {
			return
		}
	}
}

// skipComment skips a comment if one starts here.
func (s *scanner) skipComment() bool {
	switch rest := s.src[s.pos:]; {
	case strings.HasPrefix(rest, "//"):
		s.skipPast("\n")
	case strings.HasPrefix(rest, "/*"):
		s.pos += len("/*")
		s.skipPast("*/")
	default:
		return false
	}
	return true
}

func (s *scanner) skipPast(end string) {
	if i := strings.Index(s.src[s.pos:], end); i >= 0 {
		s.pos += i + len(end)
	} else {
		s.pos = len(s.src)
	}
}

// closeQuote skips the rest of a string or rune literal.
func (s *scanner) closeQuote(quote byte) {
	if quote == '`' {
		s.skipPast("`")
		return
	}
	i := s.pos
	for ; i < len(s.src) && s.src[i] != quote; i++ {
		if s.src[i] == '\\' {
			i++
		}
	}
	s.pos = min(i+1, len(s.src))
}

var structural = [256]bool{
	'(': true, '[': true, '{': true, ')': true, ']': true, '}': true,
	'"': true, '\'': true, '`': true, '/': true,
}

// closeBracket skips past the partner of the bracket just read. Most of a file
// goes through this loop.
func (s *scanner) closeBracket() {
	src := s.src
	for depth := 1; depth > 0; {
		i := s.pos
		for i < len(src) && !structural[src[i]] {
			i++
		}
		if s.pos = i; !s.more() {
			return
		}
		c := src[i]
		if c == '/' && s.skipComment() {
			continue
		}
		s.pos++
		switch c {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case '"', '\'', '`':
			s.closeQuote(c)
		}
	}
}

// A statement describes what finishStatement passed over.
type statement struct {
	end     int  // the end of its last token
	body    int  // where its closing block starts, or end if it has none
	assigns bool // it has an equals sign outside brackets
}

// finishStatement skips to the end of a statement, as if a name had just been
// read: past a semicolon, written or implied, or up to the end of its group.
func (s *scanner) finishStatement() statement {
	stmt := statement{end: s.pos, body: s.pos}
	complete := true // a line break here implies a semicolon
	previous := ""   // the last token, if it was a word
	for {
		gap := s.pos
		s.skipSpace()
		if !s.more() || complete && strings.Contains(s.src[gap:s.pos], "\n") || s.src[s.pos] == ')' || s.accept(';') {
			return stmt
		}
		start, c := s.pos, s.src[s.pos]
		word := s.word()
		if word == "" {
			s.pos++
		}
		switch c {
		case '(', '[', '{':
			s.closeBracket()
			complete = true
		case '"', '\'', '`':
			s.closeQuote(c)
			complete = true
		case '.':
			complete = start == gap && endsInNumber(s.src[:start])
		default:
			complete = word != "" && !opensType(word)
			stmt.assigns = stmt.assigns || c == '='
		}
		stmt.end, stmt.body = s.pos, s.pos
		if c == '{' && previous != "struct" && previous != "interface" {
			stmt.body = start
		}
		previous = word
	}
}

func opensType(word string) bool {
	return word == "struct" || word == "interface" || word == "func" || word == "map" || word == "chan"
}

// endsInNumber tells the dot of "1." from that of a selector.
func endsInNumber(text string) bool {
	i := len(text)
	for i > 0 && isWordByte(text[i-1]) {
		i--
	}
	return i < len(text) && '0' <= text[i] && text[i] <= '9'
}

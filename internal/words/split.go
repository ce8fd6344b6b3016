// Package words reads identifiers and the phrases in constants.
package words

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Split returns the words of an identifier or phrase in lower case:
// "callMCPTool" and "call_mcp_tool" both give call, mcp, tool. Formatting verbs are left out.
// The result is shared, and must not be changed.
func Split(text string) []string {
	words, known := splits.Load(text)
	if !known {
		words = slices.Clip(split(text))
		splits.Store(text, words)
	}
	return words.([]string)
}

// splits remembers the words of each text, as every list of phrases asks about the same names.
var splits sync.Map

func split(text string) []string {
	var words []string
	var word []rune
	flush := func() {
		if len(word) > 0 {
			words, word = append(words, strings.ToLower(string(word))), word[:0]
		}
	}
	runes := []rune(text)
	for i := 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case r == '%':
			flush()
			for i++; i < len(runes) && strings.ContainsRune("+-#0123456789.[]*", runes[i]); {
				i++
			}
		case r == '\'' || r == '’':
			if len(word) == 0 || i+1 == len(runes) || runes[i+1] != 't' {
				flush()
			}
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			flush()
		default:
			if unicode.IsUpper(r) && i > 0 && (!unicode.IsUpper(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
				flush()
			}
			word = append(word, r)
		}
	}
	flush()
	return words
}

// Phrases is a list of words and runs of words.
type Phrases [][]string

// List reads phrases separated by commas.
func List(list string) Phrases {
	var phrases Phrases
	for phrase := range strings.SplitSeq(list, ",") {
		phrases = append(phrases, strings.Fields(phrase))
	}
	return phrases
}

// In reports whether an identifier or text contains one of the phrases as whole words.
func (p Phrases) In(text string) bool {
	words := Split(text)
	for i := range words {
		if p.start(words[i:]) {
			return true
		}
	}
	return false
}

// Begins reports whether an identifier or text begins with one of the phrases.
func (p Phrases) Begins(text string) bool { return p.start(Split(text)) }

func (p Phrases) start(words []string) bool {
	return slices.ContainsFunc(p, func(phrase []string) bool {
		return len(phrase) <= len(words) && slices.Equal(phrase, words[:len(phrase)])
	})
}

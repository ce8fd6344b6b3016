// Package report prints findings for people and for other programs.
package report

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/source"
)

// A Report is the result of one run. Each of its methods renders one format.
type Report struct {
	Dir      string            // paths are relative to it
	Findings []finding.Finding // sorted
	Rules    []Rule            // those that ran
	Problems []string          // what could not be checked
	Version  string

	files source.Files
}

// A Rule is the help that SARIF carries.
type Rule struct{ Name, Summary, Doc string }

func (r *Report) path(loc finding.Location) string { return source.Rel(r.Dir, loc.File) }

// level is the severity, which SARIF and GitHub spell alike.
func level(f finding.Finding) string {
	if f.Certain {
		return "error"
	}
	return "warning"
}

// Printable escapes the characters by which a file's name or text could break a line or steer a terminal.
func Printable(s string) string {
	var out strings.Builder
	for _, r := range s {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Count spells a number of things.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// WriteJSON writes v indented, with < and & as they are.
func WriteJSON(w io.Writer, v any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(v)
}

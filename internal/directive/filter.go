package directive

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// annotatedRule is the rule that toolvet:any answers.
const annotatedRule = "anydefault"

// A Filter applies directives to findings, and remembers which of them had an effect.
type Filter struct {
	used map[*ir.Directive]bool
}

// Silences reports whether a directive covers a rule's finding at a place.
func (f *Filter) Silences(rule string, at ir.Place) bool {
	silenced := false
	for i := range at.File.Directives {
		d := &at.File.Directives[i]
		names := slices.Contains(d.Rules, rule) || d.Verb == ir.VerbAny && rule == annotatedRule
		if names && d.Covers.Contains(at.Span) {
			if f.used == nil {
				f.used = map[*ir.Directive]bool{}
			}
			f.used[d], silenced = true, true
		}
	}
	return silenced
}

// Idle returns the ignore directives of a file that have silenced nothing, though all their rules ran.
func (f *Filter) Idle(file *ir.File, ran func(rule string) bool) []ir.Directive {
	var idle []ir.Directive
	for i, d := range file.Directives {
		skipped := slices.ContainsFunc(d.Rules, func(rule string) bool { return !ran(rule) })
		if d.Verb == ir.VerbIgnore && !skipped && !f.used[&file.Directives[i]] {
			idle = append(idle, d)
		}
	}
	return idle
}

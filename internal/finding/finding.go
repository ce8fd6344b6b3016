// Package finding is what the rules produce and every host prints.
package finding

import "cmp"

// A Finding is one place to fix.
type Finding struct {
	Rule string
	Kind string
	Location
	Message string
	// Related lists the other places involved, in the order that values pass through them.
	Related []Step
	// Function is the enclosing declaration, as "Type.Method" or "Func"; empty at package level.
	Function string
	// Certain marks a sure API rejection or panic.
	Certain bool
	// Repair is nil when the rule knows no safe rewrite.
	Repair Repair
}

// A Location is a range of a file on disk, unaffected by //line comments.
// Lines and columns count from 1, columns and offsets in bytes.
type Location struct {
	File               string // absolute
	Offset, EndOffset  int
	Line, Column       int
	EndLine, EndColumn int
}

// A Step is a place on the way from a fault's origin to its effect.
type Step struct {
	Location
	Message string
}

// Compare orders findings by file, position, rule and message.
func Compare(a, b Finding) int {
	return cmp.Or(
		cmp.Compare(a.File, b.File),
		cmp.Compare(a.Offset, b.Offset),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Message, b.Message),
	)
}

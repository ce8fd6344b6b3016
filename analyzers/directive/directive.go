// Package directive reports //toolvet: comments that have no effect.
package directive

import (
	_ "embed"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
)

//go:embed doc.md
var doc string

var malformed = lint.Kind{Name: "malformed"}

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: lint.DirectiveRule, Doc: doc, Kinds: []lint.Kind{malformed, lint.Unused}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	for _, pkg := range pass.Packages {
		for _, file := range pkg.Files {
			for _, d := range file.Directives {
				if d.Verb == ir.Malformed {
					pass.Report(lint.Fault{Kind: malformed, At: ir.Place{File: file, Span: d.Span}, Message: d.Defect})
				}
			}
		}
	}
}

// Package analyzers lists toolvet's rules.
package analyzers

import (
	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/analyzers/anydefault"
	"github.com/toolvet/toolvet/analyzers/blindretry"
	"github.com/toolvet/toolvet/analyzers/directive"
	"github.com/toolvet/toolvet/analyzers/droppedresult"
	"github.com/toolvet/toolvet/analyzers/errorflag"
	"github.com/toolvet/toolvet/analyzers/handlererror"
	"github.com/toolvet/toolvet/analyzers/rawerror"
	"github.com/toolvet/toolvet/analyzers/splitresults"
	"github.com/toolvet/toolvet/analyzers/toolchoice"
	"github.com/toolvet/toolvet/analyzers/turnorder"
	"github.com/toolvet/toolvet/analyzers/uncheckedargs"
	"github.com/toolvet/toolvet/analyzers/vagueerror"
	"github.com/toolvet/toolvet/internal/lint"
)

// Rules lists every rule, in the order of the docs.
var Rules = []*lint.Rule{
	rawerror.Rule,
	blindretry.Rule,
	splitresults.Rule,
	anydefault.Rule,
	droppedresult.Rule,
	errorflag.Rule,
	vagueerror.Rule,
	toolchoice.Rule,
	turnorder.Rule,
	handlererror.Rule,
	uncheckedargs.Rule,
	directive.Rule,
}

// All returns the analyzer of every rule.
func All() []*analysis.Analyzer {
	all := make([]*analysis.Analyzer, len(Rules))
	for i, rule := range Rules {
		all[i] = rule.Analyzer
	}
	return all
}

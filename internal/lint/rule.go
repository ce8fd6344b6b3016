// Package lint runs rules: on a whole program for the command, and package by package as go/analysis passes.
package lint

import (
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Rule is one of toolvet's checks.
type Rule struct {
	Name string
	// Doc is its page, in Markdown. The paragraph after the title is its summary.
	Doc   string
	Kinds []Kind
	Check func(*Pass)
	// Declare, if not nil, adds the sinks and sanitizers that the rule's flags name.
	Declare func(toolcode.Declarations)

	// Analyzer is set by [Register]. Its flags configure the rule in every host.
	Analyzer *analysis.Analyzer
	strict   bool
}

// A Kind is one sort of finding of a rule.
type Kind struct {
	Name string
	// Strict is set when it is reported only on request.
	Strict bool
}

// registered holds the rules that are linked into this binary. The one analyzer
// with facts runs them all, so that its fact can say what has been reported.
var registered []*Rule

// Register completes a rule with its analyzer. Call it from a package's initialisers.
func Register(r *Rule) *Rule {
	r.Analyzer = &analysis.Analyzer{
		Name:     r.Name,
		Doc:      r.Summary(),
		Requires: []*analysis.Analyzer{flowAnalyzer},
		Run:      r.reportInPackage,
	}
	r.Analyzer.Flags.BoolVar(&r.strict, "strict", false, "also report the kinds that are off by default")
	registered = append(registered, r)
	return r
}

// Summary says in one paragraph what the rule reports.
func (r *Rule) Summary() string {
	_, body, _ := strings.Cut(strings.ReplaceAll(r.Doc, "\r", ""), "\n\n")
	summary, _, _ := strings.Cut(body, "\n\n")
	return strings.Join(strings.Fields(summary), " ")
}

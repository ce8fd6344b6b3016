// Package uncheckedargs reports code that trusts the arguments of a model's tool call.
package uncheckedargs

import (
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/arguments"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
)

//go:embed doc.md
var doc string

var (
	assertion = lint.Kind{Name: "assertion"}
	decode    = lint.Kind{Name: "decode"}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "uncheckedargs", Doc: doc, Kinds: []lint.Kind{assertion, decode}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	for _, use := range arguments.BareAssertions(pass.Code) {
		pass.Report(lint.Fault{
			Kind: assertion, At: use.At.Place(), Certain: true, Related: related(use),
			Message: fmt.Sprintf("%s %s", pass.Quote(use.At.Place()), outcome(use.At)),
		})
	}
	for _, use := range arguments.UncheckedDecodings(pass.Code) {
		pass.Report(lint.Fault{
			Kind: decode, At: use.At.Place(), Related: related(use),
			Message: fmt.Sprintf("the error from %s is discarded, so the tool runs on empty or partial arguments when the model's are malformed; check it and answer invalid_input", use.At.Callee),
		})
	}
}

func outcome(assertion *ir.Value) string {
	const remedy = "use the two-value form and answer invalid_input"
	switch {
	case arguments.NeverHolds(assertion):
		return "always panics on the model's arguments, because JSON decodes to float64, []any and map[string]any; assert that type with the two-value form, then convert"
	case arguments.IsPresent(assertion):
		return "panics if the model sends another type; " + remedy
	}
	return "panics if the model omits the argument or sends another type; " + remedy
}

func related(use arguments.Use) []lint.Step {
	source := lint.Step{At: use.Way[0].Place(), Message: "the model's arguments are taken from the call here"}
	return append([]lint.Step{source}, lint.Trail(use.Way, "the value")...)
}

// Package vagueerror reports failures that tell the model nothing.
package vagueerror

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/words"
)

//go:embed doc.md
var doc string

var (
	generic        = lint.Kind{Name: "generic"}
	empty          = lint.Kind{Name: "empty"}
	unencodable    = lint.Kind{Name: "unencodable"}
	causeless      = lint.Kind{Name: "causeless", Strict: true}
	miscategorised = lint.Kind{Name: "miscategorised", Strict: true}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{
	Name: "vagueerror", Doc: doc, Kinds: []lint.Kind{generic, empty, unencodable, causeless, miscategorised}, Check: check,
})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

const remedy = "name the cause, or a category such as not_found or transient_failure"

func check(pass *lint.Pass) {
	failures := lint.Shared(pass, failure.Analyze)
	for _, text := range failures.WholeTexts() {
		if words.IsStockFailure(text.Value.Text) {
			reportText(pass, generic, text, "is all that the model learns of this failure, so it cannot choose its next step; "+remedy)
		} else {
			reportText(pass, causeless, text, "names the step that failed but not why, so the model cannot choose its next step; "+remedy)
		}
	}
	for _, text := range failures.UntestedNotFounds() {
		reportText(pass, miscategorised, text, "is sent for any error, so the model takes an outage or a refusal for something missing; test the error first")
	}
	for _, r := range failures.EmptyFailures() {
		fault := lint.Fault{Kind: empty, At: r.At.Place(), Message: "this failure has no text, so the model cannot tell what went wrong; " + remedy}
		if r.IsRejectedIfEmpty() {
			fault.Message, fault.Certain = fmt.Sprintf("this failure has no text, which %s rejects with a 400; %s", r.Protocol.Name, remedy), true
		}
		if len(r.Texts) == 1 && r.Texts[0].Func() == r.At.Func() {
			fault.At = r.Texts[0].Place()
		}
		pass.Report(fault)
	}
	for _, ret := range failures.SilentReturns() {
		pass.Report(lint.Fault{
			Kind: empty, At: ret.Place(),
			Message: "the handler fails with neither a result nor an error, so the model learns nothing; return a failed result and " + remedy,
		})
	}
	for _, err := range failures.Unencodable() {
		pass.Report(lint.Fault{
			Kind: unencodable, At: err.Place(),
			Message: fmt.Sprintf("%s is an error value, which JSON encodes as {}, so the model reads nothing; send a string and %s", pass.Quote(err.Place()), remedy),
		})
	}
}

func reportText(pass *lint.Pass, kind lint.Kind, text failure.Text, complaint string) {
	way := text.Way()
	pass.Report(lint.Fault{
		Kind: kind, At: text.Value.Place(), Message: fmt.Sprintf("%q %s", strings.TrimSpace(text.Value.Text), complaint),
		Related: append(lint.Trail(way, "the text"), lint.Step{At: way[len(way)-1].Place(), Message: "it becomes a tool result here"}),
	})
}

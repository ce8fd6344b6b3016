// Package anydefault reports a forced tool call that no annotation explains.
package anydefault

import (
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/choices"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/sdk"
)

//go:embed doc.md
var doc string

var (
	forced = lint.Kind{Name: "forced"}
	named  = lint.Kind{Name: "named", Strict: true}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "anydefault", Doc: doc, Kinds: []lint.Kind{forced, named}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	found := choices.Of(pass)
	for _, c := range found.All {
		if !c.Forces() {
			continue
		}
		kind, call := forced, "a tool call"
		if c.Mode == sdk.Named {
			kind, call = named, "a call of the named tool"
		}
		pass.Report(lint.Fault{
			Kind: kind, At: c.At.Place(), AlsoAt: found.Nearby(c), Related: c.Steps(),
			Message: fmt.Sprintf("%s forces %s, so the model can neither answer nor ask a question; leave the choice to it, or add //toolvet:any REASON",
				found.Operand(c), call),
		})
	}
}

// Package handlererror reports tools whose failures never reach the model.
package handlererror

import (
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

//go:embed doc.md
var doc string

var (
	protocol = lint.Kind{Name: "protocol"}
	abort    = lint.Kind{Name: "abort", Strict: true}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "handlererror", Doc: doc, Kinds: []lint.Kind{protocol, abort}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	failures := lint.Shared(pass, failure.Analyze)
	for _, h := range failures.Unrescued() {
		for _, fn := range failures.Answerable(h) {
			if returned := failures.ReturnedFailures(fn); len(returned) > 0 {
				f := fault(h, returned)
				f.Repair = repair(pass, failures, returned)
				pass.Report(f)
			}
		}
	}
}

func fault(h *toolcode.Handler, returned []failure.ReturnedFailure) lint.Fault {
	first := returned[0]
	subject := "this failure"
	switch name := first.Origin.Name(); {
	case first.Origin.Class == failure.AnyTool:
		subject = "the failure of any tool that runs here"
	case name != "" && first.Origin.Class >= failure.ExitStatus:
		subject = "the failure of " + name
	}
	f := lint.Fault{Kind: protocol, At: first.Err.Place()}
	consequence := "turns into a JSON-RPC error that the model may never see; return a result marked as an error instead"
	switch {
	case h.Row.Fate == sdk.Aborts:
		f.Kind, consequence = abort, "takes as the end of the run; return it as the tool's output, so that the model can recover"
	case first.BesideResult:
		consequence = "sends as a JSON-RPC error in place of the result beside it; return that result with a nil error"
	}
	f.Message = fmt.Sprintf("%s is returned as a Go error, which %s %s", subject, h.Library.Name, consequence)
	for _, other := range returned[1:] {
		f.Related = append(f.Related, lint.Step{At: other.Err.Place(), Message: "so is this one"})
	}
	if h.Registration != nil {
		f.Related = append(f.Related, lint.Step{At: h.Registration.Place(), Message: "the handler is registered here"})
	}
	return f
}

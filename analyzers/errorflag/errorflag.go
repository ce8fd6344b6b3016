// Package errorflag reports failures that are sent to the model as successes.
package errorflag

import (
	"cmp"
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/toolcode"
)

//go:embed doc.md
var doc string

var (
	unset   = lint.Kind{Name: "unset"}
	ignored = lint.Kind{Name: "ignored"}
	lost    = lint.Kind{Name: "lost"}
	// Some models on Bedrock reject the status, so leaving it out may be meant.
	nostatus = lint.Kind{Name: "nostatus", Strict: true}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "errorflag", Doc: doc, Kinds: []lint.Kind{unset, ignored, lost, nostatus}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

const consequence = "so the model may take the failure for the tool's answer"

func check(pass *lint.Pass) {
	failures := lint.Shared(pass, failure.Analyze)
	for _, relay := range failures.FlaglessRelays() {
		pass.Report(lint.Fault{
			Kind: ignored, At: relay.At.Place(), Repair: passFlagOn,
			Message: fmt.Sprintf("the result of %s is passed on, but its error flag decides nothing, %s; pass the flag on too", relay.Call.Callee, consequence),
			Related: []lint.Step{{At: relay.Call.Place(), Message: "a failure arrives here with a nil error"}},
		})
	}
	for _, u := range failures.UnflaggedFailures() {
		r := u.Result
		fault := lint.Fault{Kind: unset, At: r.At.Place(), Repair: repair(u)}
		switch {
		case u.Adapter:
			fault.Kind = lost
			fault.Message = fmt.Sprintf("this adapter sends every result as a success, failures too, %s; carry the failure through to %s", consequence, r.FlagName())
		case u.Path != nil:
			fault.Message = fmt.Sprintf("%s is built after %s but %s, %s; mark it as an error", subject(r), u.Path.Sort, omission(r), consequence)
		default:
			fault.Message = fmt.Sprintf("%s is also built when the tool fails, but %s then, %s; mark it as an error on that path", subject(r), omission(r), consequence)
		}
		if r.Row.OptionalFlag && len(r.Flags) == 0 {
			fault.Kind = nostatus
		}
		fault.Related = append([]lint.Step{{At: u.Way[0].Place(), Message: "the failure is met here"}}, lint.Trail(u.Way, "its text")...)
		for _, other := range u.Others {
			fault.Related = append(fault.Related, lint.Step{At: other.At.Place(), Message: "the adapter builds another result here"})
		}
		pass.Report(fault)
	}
	for _, u := range failures.UnflaggedReturns() {
		pass.Report(lint.Fault{
			Kind: unset, At: u.Output.Place(),
			Message: fmt.Sprintf("this output is returned after %s with a nil error, which %s sends as a success, %s; return it as an error that names a category",
				u.Path.Sort, u.Handler.Library.Name, consequence),
			Related: []lint.Step{{At: u.Path.Test.Cond.Place(), Message: "the failure is met here"}},
		})
	}
}

func subject(r *toolcode.Result) string {
	if r.At.IsCall() {
		if _, name := toolcode.CalledName(r.At); name != "" {
			return "the result from " + name
		}
	}
	return "this " + cmp.Or(r.At.Type.Name, "result")
}

func omission(r *toolcode.Result) string {
	if r.FailsWith() == "false" {
		return "sets " + r.FlagName()
	}
	return "does not set " + r.FlagName()
}

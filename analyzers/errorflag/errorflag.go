// Package errorflag reports failures that are sent to the model as successes.
package errorflag

import (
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
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "errorflag", Doc: doc, Kinds: []lint.Kind{unset, ignored, lost}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

const consequence = "so the model takes the failure for the tool's answer"

func check(pass *lint.Pass) {
	failures := lint.Shared(pass, failure.Analyze)
	for _, relay := range failures.FlaglessRelays() {
		pass.Report(lint.Fault{
			Kind: ignored, At: relay.At.Place(), Repair: passFlagOn,
			Message: fmt.Sprintf("the result of %s is passed on, but its error flag decides nothing, %s; pass the flag on too", relay.Call.Callee, consequence),
			Related: []lint.Step{{At: relay.Call.Place(), Message: "a failure arrives here with a nil error"}, {At: relay.Content.Place(), Message: "its content is read here"}},
		})
	}
	for _, u := range failures.UnflaggedFailures() {
		r := u.Result
		fault := lint.Fault{Kind: unset, At: r.At.Place(), Repair: repair(u)}
		switch {
		case u.Adapter:
			fault.Kind = lost
			fault.Message = fmt.Sprintf("this adapter sends every result without %s, failures too, %s; carry the failure through to the flag", r.FlagName(), consequence)
		case u.Path != nil:
			fault.Message = fmt.Sprintf("%s is built after %s but does not set %s, %s; mark it as an error", subject(pass, r), u.Path.Sort, r.FlagName(), consequence)
		default:
			fault.Message = fmt.Sprintf("%s is also built when the tool fails, but does not set %s then, %s; set the flag on that path", subject(pass, r), r.FlagName(), consequence)
		}
		fault.Kind.Strict = r.Row.OptionalFlag && len(r.Flags) == 0
		fault.Related = append([]lint.Step{{At: u.Way[0].Place(), Message: "the failure is met here"}}, lint.Trail(u.Way, "its text")...)
		pass.Report(fault)
	}
}

func subject(pass *lint.Pass, r *toolcode.Result) string {
	if r.At.IsCall() {
		_, name := toolcode.CalledName(r.At)
		if name != "" {
			return "the result from " + name
		}
	}
	return "the result " + pass.Quote(r.At.Place())
}

// Package blindretry reports failures that are retried whatever their category.
package blindretry

import (
	"cmp"
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/retries"
)

//go:embed doc.md
var doc string

var (
	ungated   = lint.Kind{Name: "ungated"}
	permanent = lint.Kind{Name: "permanent"}
	unbounded = lint.Kind{Name: "unbounded"}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "blindretry", Doc: doc, Kinds: []lint.Kind{ungated, permanent, unbounded}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

var all bool

func init() {
	Analyzer.Flags.BoolVar(&all, "all", false, "check every retried operation, not only those of models and tools")
}

func check(pass *lint.Pass) {
	least := retries.UnderHandler
	if all {
		least = retries.Unrelated
	}
	for _, r := range retries.Find(pass.Code, pass.Quote, least) {
		if r.Subject != retries.Unrelated {
			pass.Recognised(r.At, "retry", cmp.Or(r.Library, "hand-written"), "any")
		}
		fault := lint.Fault{At: r.At, Related: steps(r), Repair: repair(pass, r)}
		switch r.Flaw {
		case retries.Ungated:
			fault.Kind, fault.Message = ungated, ungatedMessage(r)
		case retries.Permanent:
			fault.Kind = permanent
			fault.Message = fmt.Sprintf("%s is retried on %s, which the same call will meet again; retry only transient failures", r.Operation, r.Category)
		case retries.Unbounded:
			fault.Kind = unbounded
			fault.Message = r.Operation + " is retried without limit, so an outage that lasts hangs the caller; cap the attempts or stop when a context ends"
		default:
			continue
		}
		pass.Report(fault)
	}
}

var consequences = map[retries.Subject]string{
	retries.ToolExecution: "a not_found or invalid_input is repeated in vain before the model hears of it",
	retries.UnderHandler:  "a not_found or invalid_input is repeated in vain before the model hears of it",
	retries.ModelRequest:  "a request that is rejected with a 400 or 401 is sent again unchanged",
	retries.Unrelated:     "one that cannot pass is repeated in vain",
}

func ungatedMessage(r retries.Retry) string {
	remedy := cmp.Or(r.Remedy, "retry only transient failures")
	if r.Helper != nil {
		remedy = "this call lets every failure through the helper's gate: let only transient ones pass"
	}
	return fmt.Sprintf("%s is retried whatever the failure, so %s; %s", r.Operation, consequences[r.Subject], remedy)
}

func steps(r retries.Retry) []lint.Step {
	var steps []lint.Step
	if r.Origin != nil {
		steps = append(steps, lint.Step{At: r.Origin.Place(), Message: r.Operation + " fails"})
	}
	if r.Flaw == retries.Permanent {
		steps = append(steps, lint.Step{At: r.Test, Message: r.Category + " counts as worth retrying"})
	}
	if r.Helper != nil {
		steps = append(steps, lint.Step{At: *r.Helper, Message: "the helper repeats it"})
	}
	return steps
}

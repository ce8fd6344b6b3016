// Package droppedresult reports tool calls that are left without a result.
package droppedresult

import (
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/dropped"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/turns"
)

//go:embed doc.md
var doc string

var (
	skipped   = lint.Kind{Name: "skipped"}
	single    = lint.Kind{Name: "single"}
	abandoned = lint.Kind{Name: "abandoned"}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "droppedresult", Doc: doc, Kinds: []lint.Kind{skipped, single, abandoned}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	for _, drop := range dropped.Find(lint.Shared(pass, turns.New)) {
		protocol := drop.Result.Protocol
		f := lint.Fault{At: drop.At, Certain: protocol.Rejects}
		var fault, remedy string
		switch drop.Way {
		case dropped.Skipped:
			f.Kind, fault, remedy = skipped, "a call in %s gets no result on this path", "add a result that says why it was not run, or how it failed"
		case dropped.Stopped:
			f.Kind, fault, remedy = skipped, "the later calls in %s get no result", "go on with the loop, and give each call a result even if it is not run"
		case dropped.Picked:
			f.Kind, fault, remedy = single, "only one of the calls in %s gets a result, and the model may make several", "answer every call"
		case dropped.Abandoned:
			f.Kind, fault, remedy = abandoned, "this exit leaves calls in %s without a result, in a history that lives on", "give every call a result first, or take the turn out of the history"
			f.Certain = f.Certain && drop.Next != nil
		}
		f.Message = fmt.Sprintf(fault+"; %s; %s", pass.Quote(drop.Calls), protocol.Unanswered, remedy)
		f.Related = []lint.Step{{At: drop.Calls, Message: "the calls"}, {At: drop.Result.At.Place(), Message: "the result that other calls get"}}
		if drop.Next != nil {
			f.Related = append(f.Related, lint.Step{At: drop.Next.Place(), Message: "the conversation goes on here"})
		}
		pass.Report(f)
	}
}

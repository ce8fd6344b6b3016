// Package turnorder reports results that the API cannot match to their calls.
package turnorder

import (
	_ "embed"
	"fmt"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/turns"
	"github.com/toolvet/toolvet/internal/unmatched"
)

//go:embed doc.md
var doc string

var (
	orphan      = lint.Kind{Name: "orphan"}
	interleaved = lint.Kind{Name: "interleaved"}
	id          = lint.Kind{Name: "id"}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "turnorder", Doc: doc, Kinds: []lint.Kind{orphan, interleaved, id}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	t := lint.Shared(pass, turns.New)
	for _, wrong := range unmatched.WrongKeys(t) {
		pass.Report(keyFault(pass, wrong))
	}
	for _, fn := range t.Answering {
		pass.Focus = fn
		for _, o := range unmatched.Orphans(t, fn) {
			pass.Report(orphanFault(o))
		}
		for _, i := range unmatched.Intruders(t, fn) {
			pass.Report(intruderFault(pass, i))
		}
	}
}

func keyFault(pass *lint.Pass, w unmatched.WrongKey) lint.Fault {
	f := lint.Fault{Kind: id, At: w.At.Place(), Certain: w.Protocol.Rejects}
	f.AlsoAt = []ir.Place{f.At}
	var key string
	if w.Key != nil {
		key, f.At = pass.Quote(w.Key.Place()), w.KeyPlace()
		f.Related = []lint.Step{{At: w.Key.Place(), Message: "it comes from here"}}
	}
	var fault, remedy string
	switch w.Mistake {
	case unmatched.Swapped:
		fault, remedy = fmt.Sprintf("the call's id, %s, is given as the result's content, and the content as its id", pass.Quote(w.Content.Place())), "swap them"
		f.Repair = swap(pass, w)
	case unmatched.NameForID:
		fault, remedy = fmt.Sprintf("the result's id is the tool's name, %s", key), "use the call's id"
	case unmatched.OtherID:
		fault, remedy = fmt.Sprintf("the result's id, %s, is not that of the call it answers", key), "use the call's own id"
	case unmatched.NoID:
		fault, remedy = "the result has no id", "give it the id of the call it answers"
	case unmatched.OtherName:
		fault, remedy = fmt.Sprintf("the result's name, %s, is not that of the function that was called", key), "use the call's name"
	case unmatched.NoName:
		fault, remedy = "the result has no name", "give it the name of the function that was called"
	}
	f.Message = fmt.Sprintf("%s; %s; %s", fault, w.Protocol.Unanswered, remedy)
	return f
}

func orphanFault(o unmatched.Orphan) lint.Fault {
	var fault, remedy, other string
	switch o.Lack {
	case unmatched.NoTurn:
		fault, remedy, other = "follow no assistant turn", "append the model's turn, with its calls, first", "the request"
	case unmatched.LateTurn:
		fault, remedy, other = "are added before the assistant turn that has their calls", "append that turn first", "the turn"
	case unmatched.TextOnly:
		fault, remedy, other = "follow an assistant turn that is replayed without its calls", "replay the whole turn", "the turn, as text only"
	case unmatched.SomeCalls:
		fault, remedy, other = "follow an assistant turn that is replayed with only some of its calls", "replay every call that gets a result", "the turn"
	case unmatched.SomeTimes:
		fault, remedy, other = "follow no assistant turn when that has calls but no text", "append the turn whatever its text", "the turn"
	}
	return lint.Fault{
		Kind: orphan, At: o.Operand(), AlsoAt: []ir.Place{o.At.Place()}, Certain: o.Result.Protocol.Rejects,
		Message: fmt.Sprintf("these tool results %s; %s; %s", fault, o.Result.Protocol.Unanswered, remedy),
		Related: []lint.Step{{At: o.Other.Operand(), Message: other}},
	}
}

func intruderFault(pass *lint.Pass, i unmatched.Intruder) lint.Fault {
	protocol := i.Result.Protocol
	consequence := protocol.Unanswered
	if protocol == sdk.Gemini && !i.IsMessage() {
		consequence = "Gemini on Vertex rejects text beside results"
	}
	return lint.Fault{
		Kind: interleaved, At: i.Operand(), AlsoAt: []ir.Place{i.At.Place()}, Certain: protocol.Rejects,
		Message: fmt.Sprintf("%s comes between tool calls and their results; %s; add it after the last result", pass.Quote(i.Operand()), consequence),
		Related: []lint.Step{{At: i.Results.Operand(), Message: "the result that it comes before"}},
	}
}

// Package rawerror reports error text that reaches the model as a tool result.
package rawerror

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
)

//go:embed doc.md
var doc string

var (
	stack         = lint.Kind{Name: "stack"}
	leak          = lint.Kind{Name: "leak"}
	uncategorised = lint.Kind{Name: "uncategorised"}
	encoding      = lint.Kind{Name: "encoding", Strict: true}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{
	Name: "rawerror", Doc: doc, Kinds: []lint.Kind{stack, leak, uncategorised, encoding}, Check: check, Declare: declare,
})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	for _, e := range lint.Shared(pass, failure.Analyze).Exposed() {
		origin, way := e.Cause.Nearest()
		kind, message := explain(subject(pass, e, origin), origin)
		pass.Report(lint.Fault{Kind: kind, At: e.At, Message: message, Related: related(e, way), Repair: repair(e)})
	}
}

// subject names the operand, where it comes from, and how it reaches the model.
func subject(pass *lint.Pass, e failure.Exposure, origin failure.Origin) string {
	name := pass.Quote(e.Operand)
	if call, _ := e.Value.Producer(); call != nil && call.Span == e.Operand.Span || e.Operand.Span == e.Return {
		name = "the error"
		if origin.Class == failure.Panic {
			name = "the text"
		}
	}
	switch from := origin.Name(); {
	case origin.Class == failure.OwnWords && origin.At.Func().Label() != "":
		name += " from " + origin.At.Func().Label()
	case origin.Class == failure.AnyTool && from == "":
		name += " from any tool"
	case from != "" && origin.Class != failure.OwnWords:
		name += " from " + from
	}
	if e.Handler != nil {
		return fmt.Sprintf("%s is returned to %s, which sends its text to the model as the tool result", name, e.Handler.Library.Name)
	}
	return name + " reaches the model as a tool result"
}

func explain(subject string, origin failure.Origin) (lint.Kind, string) {
	const remedy = "send a category such as not_found and log the cause"
	switch origin.Class {
	case failure.Panic:
		return stack, subject + " and shows it the program's insides; log the panic and send a fixed message"
	case failure.Encoding:
		return encoding, subject + ", though it can do nothing about the tool's own output; log it and send a fixed message"
	case failure.ArgumentDecoding:
		return uncategorised, subject + " with no category; put invalid_input beside it, so that the model corrects its call"
	case failure.OwnWords, failure.ExitStatus:
		return uncategorised, subject + " with no category; put one such as not_found or transient_failure beside it, so that the model knows what to do next"
	}
	if holds := origin.Holds(); holds != "" {
		return leak, fmt.Sprintf("%s and can expose %s; %s", subject, holds, remedy)
	}
	return leak, subject + " and can expose internals; " + remedy
}

func related(e failure.Exposure, way []*ir.Value) []lint.Step {
	onward := e.Onward()
	steps := []lint.Step{{At: way[0].Place(), Message: "the error arises here"}}
	steps = append(steps, lint.Trail(slices.Concat(way, []*ir.Value{e.Value}), "the error")...)
	var calls []lint.Step
	passed := map[ir.Place]bool{}
	for _, arg := range e.Cause.ExposingCalls() {
		calls, passed[arg.Place()] = append(calls, lint.Step{At: arg.Place(), Message: "a caller passes an error here"}), true
	}
	steps = append(slices.DeleteFunc(steps, func(s lint.Step) bool { return passed[s.At] }), calls...)
	steps = append(steps, lint.Trail(onward, "its text")...)
	switch {
	case len(onward) > 0:
		steps = append(steps, lint.Step{At: onward[len(onward)-1].Place(), Message: "its text becomes a tool result here"})
	case e.Handler != nil && e.Handler.Registration != nil:
		steps = append(steps, lint.Step{At: e.Handler.Registration.Place(), Message: "the handler is registered here"})
	}
	return steps
}

// Package toolchoice reports a tool choice that cannot work.
package toolchoice

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/toolvet/toolvet/internal/choices"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/sdk"
)

//go:embed doc.md
var doc string

var (
	invalid     = lint.Kind{Name: "invalid"}
	unknownTool = lint.Kind{Name: "unknowntool"}
	thinking    = lint.Kind{Name: "thinking"}
	model       = lint.Kind{Name: "model"}
	endless     = lint.Kind{Name: "endless"}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{
	Name: "toolchoice", Doc: doc, Kinds: []lint.Kind{invalid, unknownTool, thinking, model, endless}, Check: check,
})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

func check(pass *lint.Pass) {
	found := choices.Of(pass)
	for _, c := range found.All {
		rejected := func(kind lint.Kind, message string, related ...lint.Step) {
			pass.Report(lint.Fault{
				Kind: kind, At: c.At.Place(), Message: found.Operand(c) + " " + message, Related: append(related, c.Steps()...),
				Certain: kind != invalid || c.Protocol() != sdk.Neutral,
			})
		}
		if c.Mode == sdk.Invalid {
			rejected(invalid, describeFlaw(c))
		}
		if id := found.RefusingModel(c); id != nil {
			rejected(model, fmt.Sprintf("forces a tool call, which %s rejects with a 400; use auto and ask for the call in the prompt, or use structured output", id.Text),
				lint.Step{At: id.Place(), Message: "the model is chosen here"})
		}
		if budget := found.ManualThinking(c); budget != nil {
			rejected(thinking, "forces a tool call while thinking has a token budget, which Claude rejects with a 400; use auto, or adaptive thinking",
				lint.Step{At: budget.Place(), Message: "thinking is given a budget here"})
		}
		for _, tool := range found.UnknownTools(c) {
			pass.Report(lint.Fault{
				Kind: unknownTool, At: tool.At.Place(), Certain: c.Protocol() != sdk.Neutral,
				Message: fmt.Sprintf("the choice forces %q, which the request does not declare, so the request is rejected; declare it, or name one of: %s",
					tool.Name, strings.Join(tool.Declared, ", ")),
				Related: append([]lint.Step{{At: tool.List.Place(), Message: "the tools are listed here"}}, c.Steps()...),
			})
		}
	}
	for _, e := range found.Endless() {
		related := append(e.Choice.Steps(), lint.Step{At: e.Loop, Message: "each turn of this loop sends it"})
		if e.Exit != nil {
			related = append(related, lint.Step{At: e.Exit.StmtPlace(), Message: "this exit needs a turn without calls"})
		}
		pass.Report(lint.Fault{
			Kind: endless, At: e.Choice.At.Place(), Related: related,
			Message: found.Operand(e.Choice) + " forces a tool call on every turn of a loop that waits for a turn without one, " +
				"so the loop never gets an answer; force only the first turn, or add a tool that ends the loop",
		})
	}
}

func describeFlaw(c *choices.Choice) string {
	switch {
	case c.Flaw == choices.NoName:
		return "forces one tool but does not name it, so the request is rejected; give the tool's name"
	case c.Flaw == choices.LimitOnNone:
		return "is sent with disable_parallel_tool_use, which Anthropic rejects on this type with a 400; leave the field out"
	case c.Spelt.Text == sdk.OneCallKey:
		return "is a field of a choice and not a type, so the request is rejected; set it to true beside the type auto, any or tool"
	case c.Flaw == choices.WrongShape && len(c.Accepted) == 0:
		return "is a bare string where this API takes an object, so the request is rejected; send one whose type is auto, any, tool or none"
	case c.Flaw == choices.WrongShape:
		return "is not a type of choice here, so the request is rejected; send the bare string auto, none or required, or the type function with a name"
	}
	return "is not a tool choice here, so the request is rejected; use one of: " + strings.Join(c.Accepted, ", ")
}

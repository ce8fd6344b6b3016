// Package choices makes choices that cannot work, as the alpha releases spelt them.
package choices

import "github.com/anthropics/anthropic-sdk-go"

type choice = anthropic.ToolChoiceUnionParam

func requests() []anthropic.MessageNewParams {
	tools := anthropic.F([]anthropic.ToolUnionUnionParam{anthropic.ToolParam{Name: anthropic.F("book")}})
	budget := anthropic.F[anthropic.ThinkingConfigParamUnion](anthropic.ThinkingConfigEnabledParam{BudgetTokens: anthropic.Int(2048)})
	return []anthropic.MessageNewParams{
		{ToolChoice: anthropic.F[choice](anthropic.ToolChoiceParam{Type: anthropic.F[anthropic.ToolChoiceType]("required")})}, // want "invalid:"
		{Tools: tools, ToolChoice: anthropic.F[choice](anthropic.ToolChoiceToolParam{Name: anthropic.F("cancel")})},           // want "unknowntool:"
		{Tools: tools, ToolChoice: anthropic.F[choice](anthropic.ToolChoiceToolParam{Name: anthropic.F("book")})},
		{Thinking: budget, ToolChoice: anthropic.F[choice](anthropic.ToolChoiceAnyParam{})}, // want "thinking:"
		{Thinking: budget, ToolChoice: anthropic.F[choice](anthropic.ToolChoiceAutoParam{})},
	}
}

// Package choices forces a call beside thinking, as Anthropic's betas spelt it.
package choices

import "github.com/anthropics/anthropic-sdk-go"

func requests() []anthropic.MessageNewParams {
	budget := anthropic.ThinkingConfigParamOfThinkingConfigEnabled(2048)
	return []anthropic.MessageNewParams{
		{Thinking: budget, ToolChoice: anthropic.ToolChoiceParamOfToolChoiceTool("book")}, // want "thinking:"
		{Thinking: budget, ToolChoice: anthropic.ToolChoiceUnionParam{OfToolChoiceAuto: &anthropic.ToolChoiceAutoParam{}}},
	}
}

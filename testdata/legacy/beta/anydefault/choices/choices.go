// Package choices spells a choice as Anthropic's betas and OpenAI's first major version did.
package choices

import (
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/openai/openai-go"
)

func claude() []anthropic.MessageNewParams {
	return []anthropic.MessageNewParams{
		{ToolChoice: anthropic.ToolChoiceUnionParam{OfToolChoiceAny: &anthropic.ToolChoiceAnyParam{}}}, // want "forced:"
		{ToolChoice: anthropic.ToolChoiceParamOfToolChoiceTool("book")},                                // want "named:"
		{ToolChoice: anthropic.ToolChoiceUnionParam{OfToolChoiceAuto: &anthropic.ToolChoiceAutoParam{}}},
	}
}

func chat() []openai.ChatCompletionNewParams {
	book := openai.ChatCompletionNamedToolChoiceFunctionParam{Name: "book"} // want "named:"
	return []openai.ChatCompletionNewParams{
		{ToolChoice: openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("required")}}, // want "forced:"
		{ToolChoice: openai.ChatCompletionToolChoiceOptionParamOfChatCompletionNamedToolChoice(book)},
		{ToolChoice: openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("auto")}},
	}
}

// Package choices spells a choice as the alpha releases did.
package choices

import (
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/openai/openai-go"
	"google.golang.org/genai"
)

type claudeChoice = anthropic.ToolChoiceUnionParam

func claude() []anthropic.MessageNewParams {
	return []anthropic.MessageNewParams{
		{ToolChoice: anthropic.F[claudeChoice](anthropic.ToolChoiceAnyParam{Type: anthropic.F(anthropic.ToolChoiceAnyTypeAny)})},                               // want "forced:"
		{ToolChoice: anthropic.F[claudeChoice](anthropic.ToolChoiceParam{Type: anthropic.F(anthropic.ToolChoiceTypeAny)})},                                     // want "forced:"
		{ToolChoice: anthropic.F[claudeChoice](anthropic.ToolChoiceToolParam{Type: anthropic.F(anthropic.ToolChoiceToolTypeTool), Name: anthropic.F("book")})}, // want "named:"
		{ToolChoice: anthropic.F[claudeChoice](anthropic.ToolChoiceAutoParam{Type: anthropic.F(anthropic.ToolChoiceAutoTypeAuto)})},
		{ToolChoice: anthropic.F[claudeChoice](anthropic.ToolChoiceParam{Type: anthropic.F(anthropic.ToolChoiceTypeAuto)})},
	}
}

type chatChoice = openai.ChatCompletionToolChoiceOptionUnionParam

func chat() []openai.ChatCompletionNewParams {
	return []openai.ChatCompletionNewParams{
		{ToolChoice: openai.F[chatChoice](openai.ChatCompletionToolChoiceOptionAutoRequired)}, // want "forced:"
		{ToolChoice: openai.F[chatChoice](openai.ChatCompletionToolChoiceOptionAutoAuto)},
	}
}

func gemini() []any {
	return []any{
		genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}, // want "forced:"
		genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAuto},
	}
}

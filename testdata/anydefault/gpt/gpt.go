// Package gpt spells a choice in each way that the OpenAI SDKs allow.
package gpt

import (
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/packages/param"
	"github.com/openai/openai-go/v3/realtime"
	"github.com/openai/openai-go/v3/responses"
	sas "github.com/sashabaranov/go-openai"
)

type chatChoice = openai.ChatCompletionToolChoiceOptionUnionParam

func chat() []openai.ChatCompletionNewParams {
	return []openai.ChatCompletionNewParams{
		{ToolChoice: chatChoice{OfAuto: openai.String("required")}},                                                                                        // want `forced: "required" forces`
		{ToolChoice: chatChoice{OfAuto: param.NewOpt(string(openai.ChatCompletionToolChoiceOptionAutoRequired))}},                                          // want "forced:"
		{ToolChoice: chatChoice{OfAuto: param.Opt[string]{Value: "required"}}},                                                                             // want "forced:"
		{ToolChoice: openai.ToolChoiceOptionAllowedTools(openai.ChatCompletionAllowedToolsParam{Mode: openai.ChatCompletionAllowedToolsModeRequired})},     // want "forced:"
		{ToolChoice: openai.ToolChoiceOptionFunctionToolChoice(openai.ChatCompletionNamedToolChoiceFunctionParam{Name: "book"})},                           // want "named:"
		{ToolChoice: openai.ToolChoiceOptionCustomToolChoice(openai.ChatCompletionNamedToolChoiceCustomCustomParam{Name: "sql"})},                          // want "named:"
		{FunctionCall: openai.ChatCompletionNewParamsFunctionCallUnion{OfFunctionCallOption: &openai.ChatCompletionFunctionCallOptionParam{Name: "book"}}}, // want "named:"
		{ToolChoice: chatChoice{OfAuto: openai.String("auto")}},
		{ToolChoice: chatChoice{OfAuto: openai.String("none")}},
		{ToolChoice: openai.ToolChoiceOptionAllowedTools(openai.ChatCompletionAllowedToolsParam{Mode: openai.ChatCompletionAllowedToolsModeAuto})},
	}
}

func member(params *openai.ChatCompletionNewParams) {
	params.ToolChoice.OfAuto = openai.String("required") // want "forced:"
}

type responseChoice = responses.ResponseNewParamsToolChoiceUnion

func response() []responses.ResponseNewParams {
	return []responses.ResponseNewParams{
		{ToolChoice: responseChoice{OfToolChoiceMode: openai.Opt(responses.ToolChoiceOptionsRequired)}},                                // want "forced:"
		{ToolChoice: responseChoice{OfAllowedTools: &responses.ToolChoiceAllowedParam{Mode: responses.ToolChoiceAllowedModeRequired}}}, // want "forced:"
		{ToolChoice: responseChoice{OfFunctionTool: &responses.ToolChoiceFunctionParam{Name: "book"}}},                                 // want "named:"
		{ToolChoice: responseChoice{OfMcpTool: &responses.ToolChoiceMcpParam{ServerLabel: "wiki"}}},                                    // want "named:"
		{ToolChoice: responseChoice{OfHostedTool: &responses.ToolChoiceTypesParam{Type: responses.ToolChoiceTypesTypeFileSearch}}},     // want "named:"
		{ToolChoice: responseChoice{OfSpecificShellToolChoice: &responses.ToolChoiceShellParam{}}},                                     // want "named:"
		{ToolChoice: responseChoice{OfToolChoiceMode: openai.Opt(responses.ToolChoiceOptionsAuto)}},
		{ToolChoice: responseChoice{OfAllowedTools: &responses.ToolChoiceAllowedParam{Mode: responses.ToolChoiceAllowedModeAuto}}},
	}
}

func voice() []realtime.RealtimeSessionCreateRequestParam {
	return []realtime.RealtimeSessionCreateRequestParam{
		{ToolChoice: realtime.RealtimeToolChoiceConfigUnionParam{OfToolChoiceMode: openai.Opt(responses.ToolChoiceOptionsRequired)}}, // want "forced:"
		{ToolChoice: realtime.RealtimeToolChoiceConfigParamOfFunctionTool("book")},                                                   // want "named:"
		{ToolChoice: realtime.RealtimeToolChoiceConfigUnionParam{OfToolChoiceMode: openai.Opt(responses.ToolChoiceOptionsAuto)}},
	}
}

func assistant() []openai.BetaThreadRunNewParams {
	return []openai.BetaThreadRunNewParams{
		{ToolChoice: openai.AssistantToolChoiceOptionUnionParam{OfAuto: openai.String(string(openai.AssistantToolChoiceOptionAutoRequired))}}, // want "forced:"
		{ToolChoice: openai.AssistantToolChoiceOptionUnionParam{OfAuto: openai.String("auto")}},
	}
}

func community() []any {
	return []any{
		sas.ChatCompletionRequest{ToolChoice: "required"}, // want "forced:"
		sas.CreateResponseRequest{ToolChoice: "required"}, // want "forced:"
		sas.RunRequest{ToolChoice: "required"},            // want "forced:"
		sas.ChatCompletionRequest{ToolChoice: sas.ToolChoice{Type: sas.ToolTypeFunction, Function: sas.ToolFunction{Name: "book"}}}, // want "named:"
		sas.ChatCompletionRequest{ToolChoice: map[string]any{"type": "function", "function": map[string]string{"name": "book"}}},    // want "named:"
		sas.ChatCompletionRequest{ToolChoice: "auto"},
		sas.ChatCompletionRequest{ToolChoice: nil, User: "required"},
		sas.ChatCompletionMessage{FunctionCall: &sas.FunctionCall{Name: "book"}},
		sas.FunctionDefinition{Name: "book", Parameters: map[string]any{"type": "object", "required": []string{"day"}}},
	}
}

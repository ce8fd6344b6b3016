// Package invalid has choices that no provider accepts.
package invalid

import (
	"encoding/json"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/components/model"
	"github.com/firebase/genkit/go/ai"
	liu "github.com/liushuangls/go-anthropic/v2"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	sas "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
	"google.golang.org/genai"
)

type object = map[string]any

func libraries() []any {
	return []any{
		openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("any")},         // want `invalid: "any" is not a tool choice here.*auto, none, required`
		openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("get_weather")}, // want "invalid:"
		openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("required")},
		responses.ResponseNewParamsToolChoiceUnion{OfToolChoiceMode: openai.Opt[responses.ToolChoiceOptions]("always")}, // want "invalid:"
		sas.ChatCompletionRequest{ToolChoice: "any"},                                                                    // want "invalid:"
		sas.ChatCompletionRequest{ToolChoice: "Auto"},                                                                   // want "invalid:"
		sas.ChatCompletionRequest{ToolChoice: object{"type": "any"}},                                                    // want "invalid:"
		sas.ChatCompletionRequest{ToolChoice: "auto"},
		sas.ChatCompletionRequest{ToolChoice: object{"type": "function", "function": object{"name": "book"}}},
		liu.MessagesRequest{ToolChoice: &liu.ToolChoice{Type: "required"}},                  // want "invalid:"
		liu.MessagesRequest{ToolChoice: &liu.ToolChoice{Type: "disable_parallel_tool_use"}}, // want "invalid: .* is a field of a choice and not a type"
		liu.MessagesRequest{ToolChoice: &liu.ToolChoice{Type: "any"}},
		anthropic.ToolChoiceUnionParam{OfAuto: &anthropic.ToolChoiceAutoParam{Type: "required"}}, // want "invalid:"
		anthropic.ToolChoiceUnionParam{OfAuto: &anthropic.ToolChoiceAutoParam{Type: "auto"}},
		genai.FunctionCallingConfig{Mode: "REQUIRED"}, // want "invalid:"
		genai.FunctionCallingConfig{Mode: "VALIDATED"},
		genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeValidated, AllowedFunctionNames: []string{"book"}},
		mcp.ToolChoice{Mode: "any"}, // want "invalid:"
		mcp.ToolChoice{Mode: ""},
		model.WithToolChoice("required"), // want "invalid:"
		ai.WithToolChoice("any"),         // want "invalid:"
		llms.WithToolChoice("force"),     // want "invalid:"
		llms.WithToolChoice("any"),
		option.WithJSONSet("tool_choice.type", "required"), // want "invalid:"
		option.WithJSONSet("tool_choice", "any"),           // want "invalid:"
		option.WithJSONSet("tool_choice.disable_parallel_tool_use", true),
	}
}

func nameless(name string) []any {
	return []any{
		anthropic.ToolChoiceUnionParam{OfTool: &anthropic.ToolChoiceToolParam{}}, // want "invalid: .* does not name it"
		anthropic.ToolChoiceParamOfTool(""),                                      // want "invalid:"
		anthropic.ToolChoiceParamOfTool(name),
		liu.ToolChoice{Type: "tool"}, // want "invalid:"
		liu.ToolChoice{Type: "tool", Name: name},
		sas.ChatCompletionRequest{ToolChoice: sas.ToolChoice{Type: sas.ToolTypeFunction}}, // want "invalid:"
		types.ToolConfiguration{ToolChoice: &types.ToolChoiceMemberTool{}},                // want "invalid:"
		types.ToolConfiguration{ToolChoice: &types.ToolChoiceMemberTool{Value: types.SpecificToolChoice{Name: &name}}},
		responses.ResponseNewParamsToolChoiceUnion{OfHostedTool: &responses.ToolChoiceTypesParam{Type: "file_search"}},
		object{"tool_choice": object{"type": "tool"}},              // want "invalid:"
		object{"tool_choice": object{"type": "function"}},          // want "invalid:"
		object{"tool_choice": json.RawMessage(`{"type": "tool"}`)}, // want "invalid:"
		object{"tool_choice": object{"type": "function", "name": name}},
	}
}

func namedLater(params *anthropic.MessageNewParams, name string) {
	params.ToolChoice.OfTool = &anthropic.ToolChoiceToolParam{}
	params.ToolChoice.OfTool.Name = name
}

func decoded(data []byte) (*anthropic.ToolChoiceToolParam, error) {
	choice := &anthropic.ToolChoiceToolParam{}
	return choice, json.Unmarshal(data, choice)
}

func maps() []object {
	return []object{
		{"tool_choice": object{"type": "disable_parallel_tool_use"}},               // want "invalid:"
		{"tool_choice": object{"type": "none", "disable_parallel_tool_use": true}}, // want "invalid: .* is sent with disable_parallel_tool_use"
		{"tool_choice": object{"type": "auto", "disable_parallel_tool_use": true}},
		{"tool_choice": object{"type": "required"}}, // want "invalid:"
		{"tool_choice": object{"type": "web_search"}},
		{"model": "gpt-5", "messages": nil, "tool_choice": "always"}, // want "invalid:"
		{"model": "gpt-5", "messages": nil, "tool_choice": "any"},    // want "invalid:"
		{"model": "mistral-large", "messages": nil, "tool_choice": "any"},
		{"model": "claude-opus-5", "max_tokens": 100, "messages": nil, "tool_choice": "auto"},
		{"anthropic_version": "bedrock-2023-05-31", "max_tokens": 100, "messages": nil, "tool_choice": "any"}, // want "invalid:"
		{"toolConfig": object{"functionCallingConfig": object{"mode": "REQUIRED"}}},                           // want "invalid:"
		{"toolConfig": object{"functionCallingConfig": object{"mode": "auto"}}},
		{"tool_choice": "how the model picks tools"},
	}
}

type pick struct {
	Type    string `json:"type"`
	Name    string `json:"name,omitempty"`
	OneCall bool   `json:"disable_parallel_tool_use,omitempty"`
}

type body struct {
	Pick *pick `json:"tool_choice,omitempty"`
}

func structs() []body {
	return []body{
		{Pick: &pick{Type: "forced"}},              // want "invalid:"
		{Pick: &pick{Type: "tool"}},                // want "invalid:"
		{Pick: &pick{Type: "none", OneCall: true}}, // want "invalid:"
		{Pick: &pick{Type: "none", OneCall: false}},
		{Pick: &pick{Type: "any", OneCall: true}},
	}
}

func limited(mode string) body { return body{Pick: &pick{Type: mode, OneCall: true}} }

func limitedUnlessNone(mode string) body {
	p := &pick{Type: mode}
	if mode != "none" {
		p.OneCall = true
	}
	return body{Pick: p}
}

func closing() {
	limited("none") // want "invalid:"
	limited("auto")
	limitedUnlessNone("none")
}

func passed(mode string) sas.ChatCompletionRequest {
	return sas.ChatCompletionRequest{ToolChoice: mode}
}

func normalised(mode string) sas.ChatCompletionRequest {
	if mode == "any" {
		mode = "required"
	}
	return sas.ChatCompletionRequest{ToolChoice: mode}
}

func callers() {
	passed("any") // want "invalid:"
	normalised("any")
}

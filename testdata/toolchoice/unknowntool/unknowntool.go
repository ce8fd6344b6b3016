// Package unknowntool forces names that the request may not declare.
package unknowntool

import (
	"context"

	"charm.land/fantasy"
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/schema"
	legacy "github.com/google/generative-ai-go/genai"
	liu "github.com/liushuangls/go-anthropic/v2"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	sas "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
	"google.golang.org/genai"
)

type object = map[string]any

var claudeTools = []anthropic.ToolUnionParam{
	{OfTool: &anthropic.ToolParam{Name: "find_room"}},
	anthropic.ToolUnionParamOfTool(anthropic.ToolInputSchemaParam{}, "book_room"),
}

func claude(more []anthropic.ToolUnionParam, name string) []anthropic.MessageNewParams {
	return []anthropic.MessageNewParams{
		{Tools: claudeTools, ToolChoice: anthropic.ToolChoiceParamOfTool("bookRoom")}, // want "unknowntool: .*bookRoom.*book_room, find_room"
		{Tools: claudeTools, ToolChoice: anthropic.ToolChoiceParamOfTool("book_room")},
		{Tools: claudeTools, ToolChoice: anthropic.ToolChoiceParamOfTool(name)},
		{Tools: more, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")},
		{Tools: append(more, claudeTools...), ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")},
		{
			Tools:      []anthropic.ToolUnionParam{claudeTools[0], {OfWebSearchTool20250305: &anthropic.WebSearchTool20250305Param{}}},
			ToolChoice: anthropic.ToolChoiceParamOfTool("web_search"),
		},
	}
}

func converted() anthropic.MessageNewParams {
	declared := []anthropic.ToolParam{{Name: "find_room"}, {Name: "book_room"}}
	tools := make([]anthropic.ToolUnionParam, len(declared))
	for i, tool := range declared {
		tools[i] = anthropic.ToolUnionParam{OfTool: &tool}
	}
	return anthropic.MessageNewParams{
		Tools: tools,
		ToolChoice: anthropic.ToolChoiceUnionParam{OfTool: &anthropic.ToolChoiceToolParam{
			Name: "cancel", // want "unknowntool:"
		}},
	}
}

func declare(name string) anthropic.ToolUnionParam {
	return anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{Name: name}}
}

func assigned() anthropic.MessageNewParams {
	var params anthropic.MessageNewParams
	params.Tools = append(params.Tools, declare("find_room"))
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("cancel") // want "unknowntool:"
	return params
}

func addCancel(params *anthropic.MessageNewParams) {
	params.Tools = append(params.Tools, declare("cancel_room"))
}

func completed() anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Tools: claudeTools, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel_room")}
	addCancel(&params)
	return params
}

func forcing(name string) anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Tools: claudeTools, ToolChoice: anthropic.ToolChoiceParamOfTool(name)}
}

func callers() {
	forcing("find_room")
	forcing("find_rooms") // want "unknowntool:"
}

func base() anthropic.MessageNewParams { return anthropic.MessageNewParams{Tools: claudeTools} }

func fromBase() anthropic.MessageNewParams {
	params := base()
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("cancel") // want "unknowntool:"
	return params
}

func toolsComeLater() anthropic.MessageNewParams {
	return anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")}
}

func others() []any {
	chatTools := []openai.ChatCompletionToolUnionParam{openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{Name: "book"})}
	sasTools := []sas.Tool{{Type: sas.ToolTypeFunction, Function: &sas.FunctionDefinition{Name: "book"}}}
	geminiTools := []*genai.Tool{{FunctionDeclarations: []*genai.FunctionDeclaration{{Name: "book"}}}}
	bedrockTools := []types.Tool{&types.ToolMemberToolSpec{Value: types.ToolSpecification{Name: aws.String("book")}}}
	return []any{
		openai.ChatCompletionNewParams{Tools: chatTools, ToolChoice: openai.ToolChoiceOptionFunctionToolChoice(openai.ChatCompletionNamedToolChoiceFunctionParam{Name: "cancel"})}, // want "unknowntool:"
		openai.ChatCompletionNewParams{Tools: chatTools, ToolChoice: openai.ToolChoiceOptionFunctionToolChoice(openai.ChatCompletionNamedToolChoiceFunctionParam{Name: "book"})},
		responses.ResponseNewParams{
			Tools:      []responses.ToolUnionParam{responses.ToolParamOfFunction("book", nil, true)},
			ToolChoice: responses.ResponseNewParamsToolChoiceUnion{OfFunctionTool: &responses.ToolChoiceFunctionParam{Name: "cancel"}}, // want "unknowntool:"
		},
		sas.ChatCompletionRequest{Tools: sasTools, ToolChoice: sas.ToolChoice{Type: "function", Function: sas.ToolFunction{Name: "cancel"}}}, // want "unknowntool:"
		sas.ChatCompletionRequest{Tools: sasTools, ToolChoice: sas.ToolChoice{Type: "function", Function: sas.ToolFunction{Name: "book"}}},
		liu.MessagesRequest{Tools: []liu.ToolDefinition{{Name: "book"}}, ToolChoice: &liu.ToolChoice{Type: "tool", Name: "cancel"}}, // want "unknowntool:"
		genai.GenerateContentConfig{Tools: geminiTools, ToolConfig: &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{
			Mode: genai.FunctionCallingConfigModeAny,
			AllowedFunctionNames: []string{
				"book",
				"cancel", // want "unknowntool:"
			},
		}}},
		types.ToolConfiguration{Tools: bedrockTools, ToolChoice: &types.ToolChoiceMemberTool{Value: types.SpecificToolChoice{Name: aws.String("cancel")}}}, // want "unknowntool:"
		types.ToolConfiguration{Tools: bedrockTools, ToolChoice: &types.ToolChoiceMemberTool{Value: types.SpecificToolChoice{Name: aws.String("book")}}},
		object{"tools": []object{{"name": "book"}}, "tool_choice": object{"type": "tool", "name": "cancel"}},                                                                    // want "unknowntool:"
		object{"tools": []any{object{"type": "function", "function": object{"name": "book"}}}, "tool_choice": object{"type": "function", "function": object{"name": "cancel"}}}, // want "unknowntool:"
		object{"tools": []object{{"name": "book"}}, "tool_choice": object{"type": "tool", "name": "book"}},
	}
}

func older(client *legacy.Client) *legacy.GenerativeModel {
	m := client.GenerativeModel("gemini-2.5-pro")
	m.Tools = []*legacy.Tool{{FunctionDeclarations: []*legacy.FunctionDeclaration{{Name: "book"}}}}
	m.ToolConfig = &legacy.ToolConfig{FunctionCallingConfig: &legacy.FunctionCallingConfig{
		Mode: legacy.FunctionCallingAny, AllowedFunctionNames: []string{"cancel"}, // want "unknowntool:"
	}}
	return m
}

func langchain(ctx context.Context, m llms.Model) {
	tools := []llms.Tool{{Type: "function", Function: &llms.FunctionDefinition{Name: "book"}}}
	m.GenerateContent(ctx, nil, llms.WithTools(tools), llms.WithToolChoice(llms.ToolChoice{Type: "function", Function: &llms.FunctionReference{Name: "cancel"}})) // want "unknowntool:"
	m.GenerateContent(ctx, nil, llms.WithTools(tools), llms.WithToolChoice(llms.ToolChoice{Type: "function", Function: &llms.FunctionReference{Name: "book"}}))
}

func eino(ctx context.Context, m model.BaseChatModel) {
	tools := []*schema.ToolInfo{{Name: "book"}}
	m.Generate(ctx, nil, model.WithTools(tools), model.WithToolChoice(schema.ToolChoiceForced, "cancel")) // want "unknowntool:"
	m.Generate(ctx, nil, model.WithTools(tools), model.WithToolChoice(schema.ToolChoiceForced, "book"))
	m.Generate(ctx, nil, model.WithToolChoice(schema.ToolChoiceForced, "bound_elsewhere"))
}

func charm(m fantasy.LanguageModel, run func(context.Context, struct{}, fantasy.ToolCall) (fantasy.ToolResponse, error)) {
	book := fantasy.NewAgentTool("book", "Books a room.", run)
	fantasy.NewAgent(m, fantasy.WithTools(book), fantasy.WithToolChoice("any")) // want "unknowntool:"
	fantasy.NewAgent(m, fantasy.WithTools(book), fantasy.WithToolChoice("book"))
}

type (
	Tool       struct{ Name string }
	ToolChoice struct{ Type, Name string }
	Request    struct {
		Tools      []Tool
		ToolChoice ToolChoice
	}
)

func homemade() []Request {
	return []Request{
		{Tools: []Tool{{Name: "book"}}, ToolChoice: ToolChoice{Type: "tool", Name: "cancel"}}, // want "unknowntool:"
		{Tools: []Tool{{Name: "book"}}, ToolChoice: ToolChoice{Type: "tool", Name: "book"}},
	}
}

type desk struct{ tools []anthropic.ToolUnionParam }

func newDesk() *desk { return &desk{tools: []anthropic.ToolUnionParam{declare("find_room")}} }

func (d *desk) params() anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Tools: d.tools, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")} // want "unknowntool:"
}

type Registry struct{ tools []anthropic.ToolUnionParam }

func (r *Registry) Add(name string) { r.tools = append(r.tools, declare(name)) }

func (r *Registry) params() anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Tools: append(r.tools, declare("find_room")), ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")}
}

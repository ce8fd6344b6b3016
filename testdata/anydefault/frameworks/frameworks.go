// Package frameworks spells a choice for Bedrock, MCP sampling and the agent frameworks.
package frameworks

import (
	"charm.land/fantasy"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	mcpgo "github.com/mark3labs/mcp-go/mcp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tmc/langchaingo/llms"
	"trpc.group/trpc-go/trpc-agent-go/agent"
	trpcopenai "trpc.group/trpc-go/trpc-agent-go/model/openai"
)

func bedrock() []types.ToolConfiguration {
	return []types.ToolConfiguration{
		{ToolChoice: &types.ToolChoiceMemberAny{Value: types.AnyToolChoice{}}},                               // want "forced:"
		{ToolChoice: &types.ToolChoiceMemberTool{Value: types.SpecificToolChoice{Name: aws.String("book")}}}, // want "named:"
		{ToolChoice: &types.ToolChoiceMemberAuto{}},
	}
}

func isAny(choice types.ToolChoice) bool {
	_, ok := choice.(*types.ToolChoiceMemberAny)
	return ok
}

var _ types.ToolChoice = &types.ToolChoiceMemberAny{}

func sampling() []any {
	return []any{
		mcp.CreateMessageWithToolsParams{ToolChoice: &mcp.ToolChoice{Mode: "required"}}, // want "forced:"
		mcp.CreateMessageWithToolsParams{ToolChoice: &mcp.ToolChoice{Mode: "auto"}},
		mcpgo.CreateMessageParams{ToolChoice: &mcpgo.ToolChoice{Mode: mcpgo.ToolChoiceModeRequired}}, // want "forced:"
		mcpgo.CreateMessageParams{ToolChoice: &mcpgo.ToolChoice{Mode: mcpgo.ToolChoiceModeNone}},
		mcpgo.WithString("day", mcpgo.Required()),
	}
}

func langchain() []llms.CallOption {
	return []llms.CallOption{
		llms.WithToolChoice("required"),                    // want "forced:"
		llms.WithToolChoice("any"),                         // want "forced:"
		llms.WithToolChoice(map[string]any{"type": "any"}), // want "forced:"
		llms.WithToolChoice(llms.ToolChoice{Type: "function", Function: &llms.FunctionReference{Name: "book"}}), // want "named:"
		func(o *llms.CallOptions) { o.ToolChoice = "required" },                                                 // want "forced:"
		llms.WithToolChoice("auto"),
	}
}

func eino() []model.Option {
	return []model.Option{
		model.WithToolChoice(schema.ToolChoiceForced),                                         // want "forced:"
		model.WithToolChoice(schema.ToolChoiceForced, "book"),                                 // want "named:"
		model.WithAgenticToolChoice(&schema.AgenticToolChoice{Type: schema.ToolChoiceForced}), // want "forced:"
		model.WithAgenticToolChoice(&schema.AgenticToolChoice{
			Type:   schema.ToolChoiceForced, // want "named:"
			Forced: &schema.AgenticForcedToolChoice{Tools: []*schema.AllowedTool{{FunctionName: "book"}}},
		}),
		model.WithToolChoice(schema.ToolChoiceAllowed, "book"),
		model.WithToolChoice(schema.ToolChoiceForbidden),
	}
}

func einoDefaults() *model.Options {
	choice := schema.ToolChoiceForced // want "forced:"
	return &model.Options{ToolChoice: &choice}
}

func firebase() []any {
	return []any{
		ai.WithToolChoice(ai.ToolChoiceRequired),           // want "forced:"
		ai.ModelRequest{ToolChoice: ai.ToolChoiceRequired}, // want "forced:"
		ai.GenerateActionOptions{ToolChoice: "required"},   // want "forced:"
		ai.WithToolChoice(ai.ToolChoiceAuto),
	}
}

func charm() []any {
	some := fantasy.ToolChoiceRequired        // want "forced:"
	one := fantasy.SpecificToolChoice("book") // want "named:"
	free := fantasy.ToolChoiceAuto
	return []any{
		fantasy.Call{ToolChoice: &some}, fantasy.AgentCall{ToolChoice: &one}, fantasy.PrepareStepResult{ToolChoice: &free},
		fantasy.WithToolChoice(fantasy.ToolChoiceRequired), // want "forced:"
		fantasy.WithToolChoice("book"),                     // want "named:"
		fantasy.WithToolChoice(fantasy.ToolChoiceNone),
	}
}

func trpc() []any {
	return []any{
		trpcopenai.WithExtraFields(map[string]any{"tool_choice": "required"}),        // want "forced:"
		agent.WithModelRequestExtraFields(map[string]any{"tool_choice": "required"}), // want "forced:"
		trpcopenai.WithExtraFields(map[string]any{"tool_choice": "auto"}),
	}
}

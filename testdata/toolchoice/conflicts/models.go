package conflicts

import (
	"context"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	liu "github.com/liushuangls/go-anthropic/v2"
	"github.com/tmc/langchaingo/llms"
)

func ids(configured string) []any {
	return []any{
		anthropic.MessageNewParams{Model: anthropic.ModelClaudeOpus5_5, ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}},      // want "model: .* claude-opus-5-5 rejects"
		anthropic.MessageNewParams{Model: "claude-fable-5-1", ToolChoice: anthropic.ToolChoiceParamOfTool("record")},                     // want "model:"
		anthropic.MessageCountTokensParams{Model: anthropic.ModelClaudeSonnet5_5, ToolChoice: anthropic.ToolChoiceParamOfTool("record")}, // want "model:"
		anthropic.MessageNewParams{Model: anthropic.ModelClaudeOpus5_5, ToolChoice: choice{OfAuto: &anthropic.ToolChoiceAutoParam{}}},
		anthropic.MessageNewParams{Model: "claude-haiku-5-5", ToolChoice: anthropic.ToolChoiceParamOfTool("record")},
		anthropic.MessageNewParams{Model: "claude-fable-5", ToolChoice: anthropic.ToolChoiceParamOfTool("record")},
		anthropic.MessageNewParams{Model: anthropic.Model(configured), ToolChoice: anthropic.ToolChoiceParamOfTool("record")},
		liu.MessagesRequest{Model: "claude-mythos-preview", ToolChoice: &liu.ToolChoice{Type: "any"}}, // want "model:"
		object{"model": "claude-sonnet-5-5", "tool_choice": object{"type": "any"}},                    // want "model:"
		bedrockruntime.ConverseInput{
			ModelId:    aws.String("us.anthropic.claude-opus-5-5-v1:0"),
			ToolConfig: &types.ToolConfiguration{ToolChoice: &types.ToolChoiceMemberAny{}}, // want "model:"
		},
	}
}

type clerk struct{ model anthropic.Model }

func newClerk() *clerk { return &clerk{model: anthropic.ModelClaudeOpus5_5} }

func (c *clerk) params() anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Model: c.model, ToolChoice: anthropic.ToolChoiceParamOfTool("record")} // want "model:"
}

func byDefault() anthropic.MessageNewParams {
	id := os.Getenv("MODEL")
	if id == "" {
		id = "claude-opus-5-5"
	}
	return anthropic.MessageNewParams{Model: anthropic.Model(id), ToolChoice: anthropic.ToolChoiceParamOfTool("record")} // want "model:"
}

func canForce(id anthropic.Model) bool { return id != anthropic.ModelClaudeOpus5_5 }

func careful(id anthropic.Model) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Model: id}
	if canForce(id) {
		params.ToolChoice = anthropic.ToolChoiceParamOfTool("record")
	}
	return params
}

func pair(id anthropic.Model, c choice) anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Model: id, ToolChoice: c}
}

func pairs() {
	careful(anthropic.ModelClaudeOpus5_5)
	pair(anthropic.ModelClaudeOpus5_5, choice{})
	pair("claude-haiku-5-5", anthropic.ToolChoiceParamOfTool("record"))
	pair(anthropic.ModelClaudeFable5_1, anthropic.ToolChoiceParamOfTool("record")) // want "model:"
}

func switched() anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Model: anthropic.ModelClaudeOpus5_5}
	params.Model, params.ToolChoice = "claude-haiku-5-5", anthropic.ToolChoiceParamOfTool("record")
	return params
}

func adapted(force bool) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Model: anthropic.ModelClaudeOpus5_5}
	if force {
		params.ToolChoice = choice{OfAny: &anthropic.ToolChoiceAnyParam{}}
	}
	return params
}

func adapts() {
	adapted(true) // want "model:"
	adapted(false)
}

func options(ctx context.Context, m llms.Model) {
	m.GenerateContent(ctx, nil, llms.WithModel("anthropic.claude-opus-5-5-v1:0"), llms.WithToolChoice("required")) // want "model:"
	m.GenerateContent(ctx, nil, llms.WithModel("anthropic.claude-opus-5-v1:0"), llms.WithToolChoice("required"))
}

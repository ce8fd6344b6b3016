// Package conflicts forces a call in requests whose other settings may not allow it.
package conflicts

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/document"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	liu "github.com/liushuangls/go-anthropic/v2"
	"google.golang.org/genai"
)

type (
	object = map[string]any
	choice = anthropic.ToolChoiceUnionParam
)

func literals() []any {
	return []any{
		anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamOfEnabled(2048), ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}, // want "thinking:"
		anthropic.MessageNewParams{
			Thinking: anthropic.ThinkingConfigParamUnion{OfEnabled: &anthropic.ThinkingConfigEnabledParam{BudgetTokens: 2048}},
			//toolvet:any the reply is parsed
			ToolChoice: anthropic.ToolChoiceParamOfTool("record"), // want "thinking:"
		},
		anthropic.BetaMessageNewParams{Thinking: anthropic.BetaThinkingConfigParamOfEnabled(2048), ToolChoice: anthropic.BetaToolChoiceParamOfTool("record")}, // want "thinking:"
		anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamOfEnabled(2048), ToolChoice: choice{OfAuto: &anthropic.ToolChoiceAutoParam{}}},
		anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamUnion{OfAdaptive: &anthropic.ThinkingConfigAdaptiveParam{}}, ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}},
		anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamUnion{OfDisabled: &anthropic.ThinkingConfigDisabledParam{}}, ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}},
		liu.MessagesRequest{Thinking: &liu.Thinking{Type: liu.ThinkingTypeEnabled, BudgetTokens: 2048}, ToolChoice: &liu.ToolChoice{Type: "any"}}, // want "thinking:"
		liu.MessagesRequest{Thinking: &liu.Thinking{Type: liu.ThinkingTypeDisabled}, ToolChoice: &liu.ToolChoice{Type: "any"}},
		object{"thinking": object{"type": "enabled", "budget_tokens": 2048}, "tool_choice": object{"type": "any"}}, // want "thinking:"
		object{"thinking": object{"type": "adaptive"}, "tool_choice": object{"type": "any"}},
		object{"thinking": object{"type": "enabled"}, "tool_choice": "required"},
		bedrockruntime.ConverseInput{
			AdditionalModelRequestFields: document.NewLazyDocument(object{"thinking": object{"type": "enabled", "budget_tokens": 2048}}),
			ToolConfig:                   &types.ToolConfiguration{ToolChoice: &types.ToolChoiceMemberAny{}}, // want "thinking:"
		},
		genai.GenerateContentConfig{
			ThinkingConfig: &genai.ThinkingConfig{ThinkingBudget: genai.Ptr[int32](2048)},
			ToolConfig:     &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}},
		},
	}
}

func assigned() (params anthropic.MessageNewParams) {
	params.ToolChoice.OfAny = &anthropic.ToolChoiceAnyParam{} // want "thinking:"
	params.Thinking.OfEnabled = &anthropic.ThinkingConfigEnabledParam{BudgetTokens: 2048}
	return params
}

func sometimesThinks(budget int64) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("record")} // want "thinking:"
	if budget > 0 {
		params.Thinking = anthropic.ThinkingConfigParamOfEnabled(budget)
	}
	return params
}

func sometimesForces(turn int) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamOfEnabled(2048)}
	if turn == 0 {
		params.ToolChoice = anthropic.ToolChoiceParamOfTool("record") // want "thinking:"
	}
	return params
}

func oneOrTheOther(deep bool) (params anthropic.MessageNewParams) {
	if deep {
		params.Thinking = anthropic.ThinkingConfigParamOfEnabled(2048)
	} else {
		params.ToolChoice = anthropic.ToolChoiceParamOfTool("record")
	}
	return params
}

func givesUpForcing(deep bool) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("record")}
	if deep {
		params.Thinking = anthropic.ThinkingConfigParamOfEnabled(2048)
		params.ToolChoice = choice{OfAuto: &anthropic.ToolChoiceAutoParam{}}
	}
	return params
}

func thoughtful() anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamOfEnabled(2048)}
}

func fromBase() anthropic.MessageNewParams {
	params := thoughtful()
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("record") // want "thinking:"
	return params
}

func givesUpThinking() anthropic.MessageNewParams {
	params := thoughtful()
	params.Thinking = anthropic.ThinkingConfigParamUnion{}
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("record")
	return params
}

func twoRequests(ctx context.Context, client anthropic.Client) {
	params := anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("record")}
	client.Messages.New(ctx, params)
	params.ToolChoice = choice{}
	params.Thinking = anthropic.ThinkingConfigParamOfEnabled(2048)
	client.Messages.New(ctx, params)
}

func force(params *anthropic.MessageNewParams) {
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("record") // want "thinking:"
}

func byHelper(ctx context.Context, client anthropic.Client) {
	params := anthropic.MessageNewParams{Thinking: anthropic.ThinkingConfigParamOfEnabled(2048)}
	force(&params)
	client.Messages.New(ctx, params)
}

func build(c choice, t anthropic.ThinkingConfigParamUnion) anthropic.MessageNewParams {
	return anthropic.MessageNewParams{ToolChoice: c, Thinking: t}
}

func builds() {
	build(anthropic.ToolChoiceParamOfTool("record"), anthropic.ThinkingConfigParamUnion{})
	build(choice{}, anthropic.ThinkingConfigParamOfEnabled(2048))
	build(anthropic.ToolChoiceParamOfTool("record"), anthropic.ThinkingConfigParamOfEnabled(2048)) // want "thinking:"
}

type Settings struct {
	ForceTool bool
	Budget    int64
}

func Configured(s Settings) (params anthropic.MessageNewParams) {
	if s.ForceTool {
		params.ToolChoice = choice{OfAny: &anthropic.ToolChoiceAnyParam{}}
	}
	if s.Budget > 0 {
		params.Thinking = anthropic.ThinkingConfigParamOfEnabled(s.Budget)
	}
	return params
}

type (
	Thinking struct {
		Type         string
		BudgetTokens int
	}
	Request struct {
		Model, ToolChoice string
		Thinking          *Thinking
	}
)

func homemade() []Request {
	return []Request{
		{ToolChoice: "any", Thinking: &Thinking{Type: "enabled", BudgetTokens: 2048}}, // want "thinking:"
		{ToolChoice: "any", Thinking: &Thinking{Type: "adaptive"}},
		{ToolChoice: "any", Model: "claude-opus-5-5"}, // want "model:"
		{ToolChoice: "any", Model: "claude-opus-5"},
	}
}

// Package claude translates its caller's choice, and makes none.
package claude

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"

	"fixtures/across/toolchoiceadapter/llm"
)

type Provider struct{ Client anthropic.Client }

func (p Provider) Chat(ctx context.Context, request llm.Request) (reply llm.Reply, err error) {
	params := anthropic.MessageNewParams{Model: anthropic.Model(request.Model)}
	switch request.ToolChoice {
	case llm.Required:
		params.ToolChoice = anthropic.ToolChoiceUnionParam{OfAny: &anthropic.ToolChoiceAnyParam{}}
	case llm.Off:
		params.ToolChoice = anthropic.ToolChoiceUnionParam{OfNone: &anthropic.ToolChoiceNoneParam{}}
	default:
		params.ToolChoice = anthropic.ToolChoiceUnionParam{OfAuto: &anthropic.ToolChoiceAutoParam{}}
	}
	if request.Budget > 0 {
		params.Thinking = anthropic.ThinkingConfigParamOfEnabled(request.Budget)
	}
	message, err := p.Client.Messages.New(ctx, params)
	if err != nil {
		return reply, err
	}
	for _, block := range message.Content {
		if reply.Text += block.Text; block.Type == "tool_use" {
			reply.Calls = append(reply.Calls, llm.ToolCall{ID: block.ID, Name: block.Name, Arguments: string(block.Input)})
		}
	}
	return reply, nil
}

// Package faulty is a support agent that compiles, runs, and makes four common mistakes.
package faulty

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"examples/internal/shop"

	"github.com/anthropics/anthropic-sdk-go"
)

// Answer lets the model look up orders until it can answer the question.
func Answer(ctx context.Context, client anthropic.Client, disk fs.FS, question string) (*anthropic.Message, error) {
	history := []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(question))}
	choice := anthropic.ToolChoiceUnionParam{OfAny: &anthropic.ToolChoiceAnyParam{}}
	for range 10 {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{
			Model:      "claude-opus-5",
			MaxTokens:  1024,
			Messages:   history,
			Tools:      shop.Tools,
			ToolChoice: choice,
		})
		if err != nil || reply.StopReason != anthropic.StopReasonToolUse {
			return reply, err
		}
		choice = anthropic.ToolChoiceUnionParam{OfAuto: &anthropic.ToolChoiceAutoParam{}}

		history = append(history, reply.ToParam())
		for _, block := range reply.Content {
			if call, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
				history = append(history, anthropic.NewUserMessage(respond(disk, call)))
			}
		}
	}
	return nil, errors.New("no answer after 10 turns")
}

func respond(disk fs.FS, call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	var status string
	var err error
	for range 3 {
		status, err = runTool(disk, call)
		if err == nil {
			return anthropic.NewToolResultBlock(call.ID, status, false)
		}
		time.Sleep(50 * time.Millisecond)
	}
	return anthropic.NewToolResultBlock(call.ID, err.Error(), true)
}

func runTool(disk fs.FS, call anthropic.ToolUseBlock) (string, error) {
	if call.Name != "order_status" {
		return "", errors.New("unknown tool " + call.Name)
	}
	return shop.OrderStatus(disk, call.Input)
}

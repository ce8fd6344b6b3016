// Package correct is the agent in package faulty, with its mistakes mended.
package correct

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"examples/internal/shop"
	"examples/internal/toolerr"

	"github.com/anthropics/anthropic-sdk-go"
)

// Answer lets the model look up orders until it can answer the question.
func Answer(ctx context.Context, client anthropic.Client, disk fs.FS, question string) (*anthropic.Message, error) {
	history := []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(question))}
	for range 10 {
		// With no ToolChoice, the model may answer a question that needs no tool.
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{
			Model:     "claude-opus-5",
			MaxTokens: 1024,
			Messages:  history,
			Tools:     shop.Tools,
		})
		if err != nil || reply.StopReason != anthropic.StopReasonToolUse {
			return reply, err
		}

		// All the results of one turn travel in one message.
		var results []anthropic.ContentBlockParamUnion
		for _, block := range reply.Content {
			if call, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
				results = append(results, respond(ctx, disk, call))
			}
		}
		history = append(history, reply.ToParam(), anthropic.NewUserMessage(results...))
	}
	return nil, errors.New("no answer after 10 turns")
}

func respond(ctx context.Context, disk fs.FS, call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	// Only a transient failure is worth another attempt.
	status, err := toolerr.Retry(ctx, 3, 50*time.Millisecond, func() (string, error) {
		return runTool(disk, call)
	})
	if err != nil {
		// The model gets a category and the shop's own words; the log gets the path.
		return anthropic.NewToolResultBlock(call.ID, toolerr.JSON(toolerr.Explain(err)), true)
	}
	return anthropic.NewToolResultBlock(call.ID, status, false)
}

func runTool(disk fs.FS, call anthropic.ToolUseBlock) (string, error) {
	if call.Name != "order_status" {
		return "", toolerr.New(toolerr.InvalidInput, "unknown tool %s", call.Name)
	}
	return shop.OrderStatus(disk, call.Input)
}

// Package mended puts its history in order when it is loaded again.
package mended

import (
	"context"
	"strconv"

	"github.com/sashabaranov/go-openai"
)

type Thread struct {
	client   *openai.Client
	Messages []openai.ChatCompletionMessage
}

func (t *Thread) Answer(ctx context.Context, turn openai.ChatCompletionMessage) error {
	t.Messages = append(t.Messages, turn)
	for _, call := range turn.ToolCalls {
		if call.Function.Name == "think" {
			continue // want "skipped:"
		}
		out, err := strconv.Unquote(call.Function.Arguments)
		if err != nil {
			return err
		}
		t.Messages = append(t.Messages, openai.ChatCompletionMessage{Role: "tool", ToolCallID: call.ID, Content: out})
	}
	_, err := t.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: t.Messages})
	return err
}

func (t *Thread) DropOrphanedCalls() {
	for len(t.Messages) > 0 && t.Messages[len(t.Messages)-1].Role != "user" {
		t.Messages = t.Messages[:len(t.Messages)-1]
	}
}

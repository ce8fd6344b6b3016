// Package desk keeps a conversation. Whether that outlives a failure is up to its importer.
package desk

import (
	"context"
	"os"

	"github.com/sashabaranov/go-openai"
)

type Desk struct {
	Client *openai.Client
	log    []openai.ChatCompletionMessage
}

func (d *Desk) Step(ctx context.Context) error {
	reply, err := d.Client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: d.log})
	if err != nil {
		return err
	}
	d.log = append(d.log, reply.Choices[0].Message)
	for _, call := range reply.Choices[0].Message.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return err // want "droppedresult/abandoned:"
		}
		d.log = append(d.log, Answer(call.ID, "removed"))
	}
	return nil
}

func (d *Desk) Once(turn openai.ChatCompletionMessage) error {
	d.log = append(d.log, turn)
	for _, call := range turn.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return err
		}
		d.log = append(d.log, Answer(call.ID, "removed"))
	}
	return nil
}

func Answer(callID, text string) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: callID, Content: text}
}

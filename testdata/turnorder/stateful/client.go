// Package stateful hides the history in a client, which is given only what is new.
package stateful

import (
	"context"

	"github.com/sashabaranov/go-openai"
)

type message = openai.ChatCompletionMessage

type client struct {
	api *openai.Client
	log []message
}

func (c *client) send(ctx context.Context, news []message) message {
	c.log = append(c.log, news...)
	reply, _ := c.api.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: c.log})
	c.log = append(c.log, reply.Choices[0].Message)
	return reply.Choices[0].Message
}

func startsOver(ctx context.Context, c *client, news []message) {
	for range 5 {
		turn := c.send(ctx, news)
		news = nil
		for _, call := range turn.ToolCalls {
			news = append(news, message{Role: "tool", ToolCallID: call.ID, Content: "ok"})
		}
	}
}

func reusesBuffer(ctx context.Context, c *client, news []message) {
	for range 5 {
		turn := c.send(ctx, news)
		news = news[:0]
		for _, call := range turn.ToolCalls {
			news = append(news, message{Role: "tool", ToolCallID: call.ID, Content: "ok"})
		}
	}
}

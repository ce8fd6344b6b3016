// Package subagent has tools that start another agent loop.
package subagent

import (
	"context"
	"fmt"
	"os"

	"github.com/sashabaranov/go-openai"
)

type Agent struct {
	client  *openai.Client
	history []openai.ChatCompletionMessage
}

func Chat(ctx context.Context, a *Agent, line string) { fmt.Println(a.reply(ctx, line)) }

// reply serves the user first, and the delegate tool too.
func (a *Agent) reply(ctx context.Context, line string) string {
	if line == "/forget" {
		if err := os.Remove("notes.md"); err != nil {
			return "Could not forget: " + err.Error()
		}
	}
	for {
		resp, err := a.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: a.history})
		if err != nil {
			return "Sorry: " + err.Error()
		}
		turn := resp.Choices[0].Message
		if a.history = append(a.history, turn); len(turn.ToolCalls) == 0 {
			return turn.Content
		}
		for _, call := range turn.ToolCalls {
			a.history = append(a.history, openai.ChatCompletionMessage{Role: "tool", ToolCallID: call.ID, Content: a.use(ctx, call.Function)})
		}
	}
}

func (a *Agent) use(ctx context.Context, call openai.FunctionCall) string {
	if call.Name == "delegate" {
		return (&Agent{client: a.client}).reply(ctx, call.Arguments)
	}
	return a.research(ctx)
}

// research answers no one but the model.
func (a *Agent) research(ctx context.Context) string {
	var history []openai.ChatCompletionMessage
	for {
		resp, err := a.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: history})
		if err != nil {
			return "research failed: " + err.Error() // want "leak:"
		}
		turn := resp.Choices[0].Message
		if history = append(history, turn); len(turn.ToolCalls) == 0 {
			return turn.Content
		}
		for _, call := range turn.ToolCalls {
			history = append(history, openai.ChatCompletionMessage{Role: "tool", ToolCallID: call.ID, Content: "no sources yet"})
		}
	}
}

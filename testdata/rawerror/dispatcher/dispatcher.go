// Package dispatcher is an agent loop with a registry. Its tools are right to return errors; the line that makes text of them is not.
package dispatcher

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/openai/openai-go/v3"
)

type Tool interface {
	Execute(ctx context.Context, args string) (string, error)
}

type cat struct{}

func (cat) Execute(_ context.Context, path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("cat: %w", err)
	}
	return string(data), nil
}

type pwd struct{}

func (pwd) Execute(context.Context, string) (string, error) { return os.Getwd() }

var registry = map[string]Tool{"cat": cat{}, "pwd": pwd{}}

type Span interface{ SetAttribute(key, value string) }

type Event struct{ Kind, Text string }

func Answer(ctx context.Context, turn openai.ChatCompletionMessage, span Span, screen chan<- Event) (msgs []openai.ChatCompletionMessageParamUnion) {
	for _, call := range turn.ToolCalls {
		out, err := registry[call.Function.Name].Execute(ctx, call.Function.Arguments)
		if err != nil {
			span.SetAttribute("error", err.Error())
			screen <- Event{Kind: "tool_error", Text: err.Error()}
			out = fmt.Sprintf("Error: %v", err) // want "leak:"
		}
		msgs = append(msgs, openai.ToolMessage(out, call.ID))
	}
	return msgs
}

func AnswerWithoutErrors(ctx context.Context, turn openai.ChatCompletionMessage) (msgs []openai.ChatCompletionMessageParamUnion) {
	for _, call := range turn.ToolCalls {
		out, _ := registry[call.Function.Name].Execute(ctx, call.Function.Arguments)
		msgs = append(msgs, openai.ToolMessage(out, call.ID))
	}
	return msgs
}

func AnswerOrGiveUp(ctx context.Context, turn openai.ChatCompletionMessage) (msgs []openai.ChatCompletionMessageParamUnion, _ error) {
	for _, call := range turn.ToolCalls {
		out, err := registry[call.Function.Name].Execute(ctx, call.Function.Arguments)
		if err != nil {
			return nil, errors.New("tool " + call.Function.Name + ": " + err.Error())
		}
		msgs = append(msgs, openai.ToolMessage(out, call.ID))
	}
	return msgs, nil
}

func RepairPrompt(turn openai.ChatCompletionMessage) []openai.ChatCompletionMessageParamUnion {
	var plan []string
	if err := json.Unmarshal([]byte(turn.Content), &plan); err != nil {
		return []openai.ChatCompletionMessageParamUnion{openai.UserMessage("That was not JSON: " + err.Error())}
	}
	return nil
}

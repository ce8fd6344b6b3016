// Package shown decodes arguments to show them, to replay them, and to run the tool.
package shown

import (
	"encoding/json"
	"os"

	"github.com/sashabaranov/go-openai"
)

type target struct{ Path string }

func describe(call openai.ToolCall) string {
	var in target
	json.Unmarshal([]byte(call.Function.Arguments), &in)
	return "read " + in.Path
}

func Declined(call openai.ToolCall) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: "tool", ToolCallID: call.ID, Content: "declined: " + describe(call)}
}

func Replayed(call openai.ToolCall) map[string]any {
	var input map[string]any
	json.Unmarshal([]byte(call.Function.Arguments), &input)
	return map[string]any{"type": "tool_use", "id": call.ID, "name": call.Function.Name, "input": input}
}

func Answered(call openai.ToolCall) openai.ChatCompletionMessage {
	var in target
	json.Unmarshal([]byte(call.Function.Arguments), &in) // want "decode:"
	data, _ := os.ReadFile(in.Path)
	return openai.ChatCompletionMessage{Role: "tool", ToolCallID: call.ID, Content: string(data)}
}

func runPreToolUse(path string) error { return os.Chdir(path) }

func Screened(call openai.ToolCall) error {
	var in target
	json.Unmarshal([]byte(call.Function.Arguments), &in)
	return runPreToolUse(in.Path)
}

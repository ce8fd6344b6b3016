package turnorder

import (
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/openai/openai-go/v3"
)

func run(name string) string { return "ran " + name }

func idFirst(history []openai.ChatCompletionMessageParamUnion, turn openai.ChatCompletionMessage) []openai.ChatCompletionMessageParamUnion {
	history = append(history, turn.ToParam())
	for _, call := range turn.ToolCalls {
		history = append(history, openai.ToolMessage(call.ID, run(call.Function.Name)))
	}
	return history
}

func contentFirst(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(
		run(call.Name),
		call.ID,
		false, // it cannot fail
	)
}

func throughVariable(call openai.ChatCompletionMessageToolCallUnion) openai.ChatCompletionMessageParamUnion {
	text := run(call.Function.Name)
	return openai.ToolMessage(call.ID, text)
}

type wireResult struct {
	ToolUseID string `json:"tool_use_id"`
	Content   string `json:"content"`
}

func inLiteral(call anthropic.ToolUseBlock, text string) wireResult {
	return wireResult{ToolUseID: text, Content: call.ID}
}

package swappedid

import "github.com/openai/openai-go/v3"

// ExtendBad swaps the two strings, which still compiles.
func ExtendBad(history []openai.ChatCompletionMessageParamUnion, turn openai.ChatCompletionMessage) []openai.ChatCompletionMessageParamUnion {
	history = append(history, turn.ToParam())
	for _, call := range turn.ToolCalls {
		history = append(history, openai.ToolMessage(call.ID, observe(call.Function.Name))) // want "turnorder/id:"
	}
	return history
}

// Package stream puts calls together from fragments.
package stream

import (
	"encoding/json"

	"github.com/sashabaranov/go-openai"
)

func assemble(h []openai.ChatCompletionMessage, choice openai.ChatCompletionStreamChoice, open *openai.ToolCall) []openai.ChatCompletionMessage {
	for _, piece := range choice.Delta.ToolCalls {
		open.Function.Arguments += piece.Function.Arguments
		if !json.Valid([]byte(open.Function.Arguments)) {
			continue
		}
		h = append(h, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: piece.ID, Content: "ok"})
	}
	return h
}

func whole(h []openai.ChatCompletionMessage, turn openai.ChatCompletionMessage) []openai.ChatCompletionMessage {
	for _, call := range turn.ToolCalls {
		if !json.Valid([]byte(call.Function.Arguments)) {
			continue // want "skipped:"
		}
		h = append(h, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: "ok"})
	}
	return h
}

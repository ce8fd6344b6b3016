// Package onecall turns parallel calls off, so that the first call is the only one.
package onecall

import (
	"github.com/openai/openai-go/v3"
)

func first(req *openai.ChatCompletionNewParams, turn openai.ChatCompletionMessage) {
	req.ParallelToolCalls = openai.Bool(false)
	req.Messages = append(req.Messages, turn.ToParam(), openai.ToolMessage("sent", turn.ToolCalls[0].ID))
}

func stillSkips(h []openai.ChatCompletionMessageParamUnion, turn openai.ChatCompletionMessage) []openai.ChatCompletionMessageParamUnion {
	for _, call := range turn.ToolCalls {
		if call.Function.Name != "track" {
			continue // want "skipped:"
		}
		h = append(h, openai.ToolMessage("sent", call.ID))
		break
	}
	return h
}

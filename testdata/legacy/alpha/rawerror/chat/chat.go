// Package chat answers calls with openai-go's alpha releases, where ToolMessage takes the id first.
package chat

import (
	"log"
	"os"

	"github.com/openai/openai-go"
)

func raw(call openai.ChatCompletionMessageToolCall, path string) openai.ChatCompletionMessageParamUnion {
	data, err := os.ReadFile(path)
	if err != nil {
		return openai.ToolMessage(call.ID, err.Error()) // want "leak:"
	}
	return openai.ToolMessage(call.ID, string(data))
}

func logged(call openai.ChatCompletionMessageToolCall, path string) openai.ChatCompletionMessageParamUnion {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Print(err)
		return openai.ToolMessage(call.ID, "not_found: no such file")
	}
	return openai.ToolMessage(call.ID, string(data))
}

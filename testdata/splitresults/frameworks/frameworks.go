// Package frameworks has one message for each call, which is right in all but genkit.
package frameworks

import (
	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	"github.com/ollama/ollama/api"
	"github.com/openai/openai-go/v3"
	"github.com/tmc/langchaingo/llms"
)

func onGenkit(h []*ai.Message, calls []*ai.ToolRequest) []*ai.Message {
	for _, call := range calls {
		part := ai.NewToolResponsePart(&ai.ToolResponse{Name: call.Name, Ref: call.Ref, Output: "sunny"})
		h = append(h, ai.NewMessage(ai.RoleTool, nil, part)) // want "loop: .*genkit"
	}
	return h
}

func onOpenAI(h []openai.ChatCompletionMessageParamUnion, turn openai.ChatCompletionMessage) []openai.ChatCompletionMessageParamUnion {
	for _, call := range turn.ToolCalls {
		h = append(h, openai.ToolMessage("sunny", call.ID))
	}
	return h
}

func onOllama(h []api.Message, turn api.Message) []api.Message {
	for _, call := range turn.ToolCalls {
		h = append(h, api.Message{Role: "tool", ToolName: call.Function.Name, Content: "sunny"})
	}
	return h
}

func onEino(h []*schema.Message, turn *schema.Message) []*schema.Message {
	for _, call := range turn.ToolCalls {
		h = append(h, schema.ToolMessage("sunny", call.ID))
	}
	return h
}

func onLangChain(h []llms.MessageContent, calls []llms.ToolCall) []llms.MessageContent {
	for _, call := range calls {
		h = append(h, llms.MessageContent{Role: llms.ChatMessageTypeTool, Parts: []llms.ContentPart{llms.ToolCallResponse{ToolCallID: call.ID, Content: "sunny"}}})
	}
	return h
}

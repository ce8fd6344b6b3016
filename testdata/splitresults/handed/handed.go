// Package handed puts results that were built elsewhere into messages.
package handed

import (
	"github.com/anthropics/anthropic-sdk-go"
	"google.golang.org/genai"
)

type history = []anthropic.MessageParam

func oneByOne(h history, blocks []anthropic.ContentBlockParamUnion) history {
	for _, block := range blocks {
		h = append(h, anthropic.NewUserMessage(block)) // want "loop:"
	}
	return h
}

func Answer(h history, calls []anthropic.ToolUseBlock) history {
	var blocks []anthropic.ContentBlockParamUnion
	for _, call := range calls {
		blocks = append(blocks, anthropic.NewToolResultBlock(call.ID, "done", false))
	}
	return oneByOne(h, blocks)
}

// Attach is given other blocks.
func Attach(h history, pictures []anthropic.ContentBlockParamUnion) history {
	for _, picture := range pictures {
		h = append(h, anthropic.NewUserMessage(picture))
	}
	return h
}

func Apart(h []*genai.Content, results []*genai.FunctionResponse) []*genai.Content {
	for _, r := range results {
		h = append(h, &genai.Content{Role: "user", Parts: []*genai.Part{{FunctionResponse: r}}}) // want "loop:"
	}
	return h
}

func Together(h []*genai.Content, results []*genai.FunctionResponse) []*genai.Content {
	var parts []*genai.Part
	for _, r := range results {
		parts = append(parts, &genai.Part{FunctionResponse: r})
	}
	return append(h, &genai.Content{Role: "user", Parts: parts})
}

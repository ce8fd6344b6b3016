// Package oldgemini uses the SDK in which a result is itself a part.
package oldgemini

import (
	"context"

	"github.com/google/generative-ai-go/genai"
)

func sendEach(ctx context.Context, chat *genai.ChatSession, parts []genai.Part) error {
	for _, part := range parts {
		if call, ok := part.(genai.FunctionCall); ok {
			if _, err := chat.SendMessage(ctx, genai.FunctionResponse{Name: call.Name, Response: call.Args}); err != nil { // want "send:"
				return err
			}
		}
	}
	return nil
}

func sendOnce(ctx context.Context, chat *genai.ChatSession, calls []genai.FunctionCall) error {
	var parts []genai.Part
	for _, call := range calls {
		parts = append(parts, genai.FunctionResponse{Name: call.Name, Response: call.Args})
	}
	_, err := chat.SendMessage(ctx, parts...)
	return err
}

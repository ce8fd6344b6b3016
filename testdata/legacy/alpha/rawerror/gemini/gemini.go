// Package gemini answers calls with genai before v0.7.0.
package gemini

import (
	"os"

	"google.golang.org/genai"
)

func raw(call *genai.FunctionCall, path string) *genai.Content {
	if err := os.Remove(path); err != nil {
		return genai.NewUserContentFromFunctionResponse(call.Name, map[string]any{"error": err.Error()}) // want "leak:"
	}
	return genai.NewUserContentFromFunctionResponse(call.Name, map[string]any{"output": "removed"})
}

func categorised(call *genai.FunctionCall, path string) *genai.Content {
	if err := os.Remove(path); os.IsNotExist(err) {
		return genai.NewUserContentFromFunctionResponse(call.Name, map[string]any{"error": "not_found: no such file"})
	}
	return genai.NewUserContentFromFunctionResponse(call.Name, map[string]any{"output": "removed"})
}

package libraries

import (
	"os"

	vertex "cloud.google.com/go/vertexai/genai"
	legacy "github.com/google/generative-ai-go/genai"
	"google.golang.org/genai"
	"google.golang.org/genai/interactions/models/interactions"
)

func Gemini(name, path string) []any {
	err := os.Remove(path)
	return []any{
		genai.NewPartFromFunctionResponse(name, map[string]any{"error": err.Error()}), // want "leak:"
		genai.NewPartFromText(err.Error()),
		genai.FunctionResponse{Name: name, Response: map[string]any{"error": err.Error()}}, // want "leak:"
		genai.FunctionResponse{Name: name, Response: map[string]any{"error": denied}},
		legacy.FunctionResponse{Name: name, Response: map[string]any{"error": err.Error()}}, // want "leak:"
		legacy.Text(err.Error()),
		vertex.FunctionResponse{Name: name, Response: map[string]any{"error": err.Error()}}, // want "leak:"
		vertex.Text(err.Error()),
		interactions.FunctionResultStep{CallID: name, Result: interactions.NewFunctionResultStepResultUnion(err.Error())}, // want "leak:"
		interactions.FunctionResultStep{CallID: name, Result: interactions.NewFunctionResultStepResultUnion(denied)},
	}
}

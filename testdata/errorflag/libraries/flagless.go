package libraries

import (
	"context"
	"os"

	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	"github.com/ollama/ollama/api"
	"github.com/openai/openai-go/v3"
	sashabaranov "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/tool/functiontool"
	"google.golang.org/genai"
	"trpc.group/trpc-go/trpc-agent-go/model"
	"trpc.group/trpc-go/trpc-agent-go/tool/function"
)

func withoutAFlag(id string) []any {
	if err := os.Remove("a"); err != nil {
		const text = "cannot remove a"
		return []any{
			openai.ToolMessage(text, id),
			sashabaranov.ChatCompletionMessage{Role: "tool", ToolCallID: id, Content: text},
			api.Message{Role: "tool", Content: text},
			genai.NewPartFromFunctionResponse("remove", map[string]any{"output": text}),
			llms.ToolCallResponse{ToolCallID: id, Content: text},
			schema.ToolMessage(text, id),
			ai.ToolResponse{Ref: id, Output: text},
			model.NewToolMessage(id, "remove", text),
		}
	}
	return nil
}

func handlersWithoutAFlag() {
	functiontool.New(functiontool.Config{}, func(_ agent.Context, in target) (string, error) {
		if err := os.Remove(in.Path); err != nil {
			return "cannot remove it", nil
		}
		return "removed", nil
	})
	function.NewFunctionTool(func(_ context.Context, in target) (string, error) {
		if err := os.Remove(in.Path); err != nil {
			return "cannot remove it", nil
		}
		return "removed", nil
	})
}

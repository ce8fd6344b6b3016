package libraries

import (
	"context"
	"os"

	"charm.land/fantasy"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	"github.com/tmc/langchaingo/llms"
	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/tool/functiontool"
	"trpc.group/trpc-go/trpc-agent-go/model"
	"trpc.group/trpc-go/trpc-agent-go/tool/function"
)

func Frameworks(id, path string) []any {
	err := os.Remove(path)
	return []any{
		llms.ToolCallResponse{ToolCallID: id, Content: err.Error()}, // want "leak:"
		llms.TextParts(llms.ChatMessageTypeHuman, err.Error()),
		schema.ToolMessage(err.Error(), id), // want "leak:"
		schema.UserMessage(err.Error()),
		schema.Message{Role: schema.Tool, ToolCallID: id, Content: err.Error()}, // want "leak:"
		schema.Message{Role: schema.Assistant, Content: err.Error()},
		ai.NewToolResponsePart(&ai.ToolResponse{Ref: id, Output: err.Error()}), // want "leak:"
		ai.NewTextPart(err.Error()),
		fantasy.NewTextErrorResponse(err.Error()), // want "leak:"
		fantasy.WithResponseMetadata(fantasy.NewTextErrorResponse(denied), err.Error()),
		fantasy.ToolResultPart{ToolCallID: id, Output: fantasy.ToolResultOutputContentError{Error: err}}, // want "leak:"
		fantasy.NewUserMessage(err.Error()),
		model.NewToolMessage(id, "remove", err.Error()), // want "leak:"
		model.NewUserMessage(err.Error()),
	}
}

// Remover is a langchaingo tool, whose error ends the run and whose string is the result.
type Remover struct{}

func (Remover) Name() string        { return "remove" }
func (Remover) Description() string { return "Removes a file." }

func (Remover) Call(_ context.Context, path string) (string, error) {
	if _, err := os.Stat(path); err != nil {
		return "failed: " + err.Error(), nil // want "leak:"
	}
	return "removed", os.Remove(path)
}

func EinoTool() any {
	remove := utils.NewTool(&schema.ToolInfo{Name: "remove"}, func(_ context.Context, in fileArgs) (string, error) {
		return "removed", os.Remove(in.Path)
	})
	return utils.WrapToolWithErrorHandler(remove, func(_ context.Context, err error) string {
		return err.Error() // want "leak:"
	})
}

func GenkitTool() any {
	return ai.NewTool("remove", "Removes a file.", func(_ *ai.ToolContext, in fileArgs) (string, error) {
		if _, err := os.Stat(in.Path); err != nil {
			return err.Error(), nil // want "leak:"
		}
		return "removed", os.Remove(in.Path)
	})
}

func ADKTool() (any, error) {
	return functiontool.New(functiontool.Config{Name: "remove"}, func(_ agent.Context, in fileArgs) (string, error) {
		if os.Getenv("READ_ONLY") != "" {
			return denied, nil
		}
		return "removed", os.Remove(in.Path) // want "leak:"
	})
}

func TRPCTool() any {
	return function.NewFunctionTool(func(ctx context.Context, in fileArgs) (string, error) {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		return "removed", os.Remove(in.Path) // want "leak:"
	})
}

// Delegate answers with the end of a conversation that an error began.
func Delegate(id, path string, ask func([]*schema.Message) *schema.Message) *schema.Message {
	history := []*schema.Message{schema.UserMessage(os.Remove(path).Error())}
	history = append(history, ask(history))
	return schema.ToolMessage(history[len(history)-1].Content, id)
}

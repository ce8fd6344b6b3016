package libraries

import (
	"os"

	ollama "github.com/ollama/ollama/api"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	community "github.com/sashabaranov/go-openai"
)

func OpenAI(id, path string) []any {
	err := os.Remove(path)
	return []any{
		openai.ToolMessage(err.Error(), id), // want "leak:"
		openai.UserMessage(err.Error()),
		openai.ChatCompletionToolMessageParam{
			ToolCallID: id,
			Content:    openai.ChatCompletionToolMessageParamContentUnion{OfString: openai.String(err.Error())}, // want "leak:"
		},
		openai.ToolMessage(denied, id),
		responses.ResponseInputItemParamOfFunctionCallOutput(err.Error()), // want "leak:"
		responses.ResponseInputItemParamOfMessage(err.Error(), responses.EasyInputMessageRoleUser),
		community.ChatCompletionMessage{Role: community.ChatMessageRoleTool, ToolCallID: id, Content: err.Error()}, // want "leak:"
		community.ChatCompletionMessage{Role: community.ChatMessageRoleUser, Content: err.Error()},
		community.ToolOutput{ToolCallID: id, Output: err.Error()}, // want "leak:"
		community.ToolOutput{ToolCallID: id, Output: denied},
		ollama.Message{Role: "tool", Content: err.Error()}, // want "leak:"
		ollama.Message{Role: "system", Content: err.Error()},
	}
}

package fixedfailuretext

import (
	"context"

	"github.com/mark3labs/mcp-go/client"
	openai "github.com/sashabaranov/go-openai"
)

// RelayBad throws the server's reason away.
func RelayBad(ctx context.Context, bank *client.Client, call openai.ToolCall) openai.ChatCompletionMessage {
	reply := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID}
	res, err := bank.CallTool(ctx, request(call))
	switch {
	case err != nil:
		reply.Content = unreachable
	case res.IsError:
		reply.Content = "The tool call failed." // want "vagueerror/generic:"
	default:
		reply.Content = words(res)
	}
	return reply
}

package firstcallonly

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

// AskBad replays every call of a turn but answers only the first.
func AskBad(ctx context.Context, client *openai.Client, req openai.ChatCompletionRequest) (string, error) {
	for range 6 {
		resp, err := client.CreateChatCompletion(ctx, req)
		if err != nil {
			return "", err
		}
		if len(resp.Choices) == 0 {
			return "", errSilent
		}
		turn := resp.Choices[0].Message
		if len(turn.ToolCalls) == 0 {
			return turn.Content, nil
		}
		req.Messages = append(req.Messages, turn)
		call := turn.ToolCalls[0] // want "droppedresult/single:"
		req.Messages = append(req.Messages, openai.ChatCompletionMessage{
			Role:       openai.ChatMessageRoleTool,
			ToolCallID: call.ID,
			Content:    count(call.Function),
		})
	}
	return "", errTooLong
}

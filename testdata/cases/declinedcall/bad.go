package declinedcall

import (
	"context"
	"strings"

	"github.com/openai/openai-go/v3"
)

// ResumeBad mentions refusals in prose, which leaves their call ids unanswered.
func (k *Kiln) ResumeBad(ctx context.Context, req openai.ChatCompletionNewParams, turn openai.ChatCompletionMessage) (*openai.ChatCompletion, error) {
	req.Messages = append(req.Messages, turn.ToParam())
	var refused []string
	for _, call := range turn.ToolCalls {
		if !k.Approve(call.Function.Name) {
			refused = append(refused, call.Function.Name)
			continue // want "droppedresult/skipped:"
		}
		req.Messages = append(req.Messages, openai.ToolMessage(k.operate(call.Function.Name), call.ID))
	}
	if len(refused) > 0 {
		req.Messages = append(req.Messages, openai.UserMessage("The potter said no to: "+strings.Join(refused, ", ")))
	}
	return k.Client.Chat.Completions.New(ctx, req)
}

// Package together has findings of several rules in one statement.
package together

import (
	"fmt"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

func answer(history []anthropic.MessageParam, reply *anthropic.Message) []anthropic.MessageParam {
	history = append(history, reply.ToParam())
	for _, call := range reply.Content {
		if call.Type != "tool_use" {
			continue
		}
		if err := os.Remove(call.Name); err != nil {
			history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, fmt.Sprintf("removing: %v", err), false)))
			continue
		}
		history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "done", false)))
	}
	return history
}

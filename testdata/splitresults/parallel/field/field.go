// Package field turns parallel calls off in the request.
package field

import (
	"github.com/anthropics/anthropic-sdk-go"
)

var choice = anthropic.ToolChoiceAutoParam{DisableParallelToolUse: anthropic.Bool(true)}

func each(h []anthropic.MessageParam, calls []anthropic.ToolUseBlock) []anthropic.MessageParam {
	for _, call := range calls {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "booked", false)))
	}
	return h
}

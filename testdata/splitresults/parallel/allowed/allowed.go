// Package allowed names the setting, but leaves parallel calls on.
package allowed

import (
	"github.com/anthropics/anthropic-sdk-go"
)

var choice = anthropic.ToolChoiceAutoParam{DisableParallelToolUse: anthropic.Bool(false)}

func each(h []anthropic.MessageParam, calls []anthropic.ToolUseBlock) []anthropic.MessageParam {
	for _, call := range calls {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "booked", false))) // want "loop:"
	}
	return h
}

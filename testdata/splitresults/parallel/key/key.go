// Package key turns parallel calls off in a map.
package key

import (
	"github.com/anthropics/anthropic-sdk-go"
)

var choice = map[string]any{"type": "auto", "disable_parallel_tool_use": true}

func each(h []anthropic.MessageParam, calls []anthropic.ToolUseBlock) []anthropic.MessageParam {
	for _, call := range calls {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "booked", false)))
	}
	return h
}

// Package path turns parallel calls off by patching the JSON.
package path

import (
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
)

var oneCall = option.WithJSONSet("tool_choice.disable_parallel_tool_use", true)

func each(h []anthropic.MessageParam, calls []anthropic.ToolUseBlock) []anthropic.MessageParam {
	for _, call := range calls {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "booked", false)))
	}
	return h
}

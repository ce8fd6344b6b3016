// Package claude2 uses the SDK in which a message is a union.
package claude2

import (
	"github.com/anthropics/anthropic-sdk-go/v2"
)

func each(h []anthropic.MessageParam, calls []anthropic.ToolUseBlock) []anthropic.MessageParam {
	for _, call := range calls {
		blocks := []anthropic.ContentBlockParamUnion{anthropic.NewToolResultBlock(call.ID, "open", false)}
		h = append(h, anthropic.MessageParam{OfUser: &anthropic.UserMessageParam{Content: blocks}}) // want "loop:"
	}
	return h
}

func extending(h []anthropic.MessageParam, calls []anthropic.ToolUseBlock) []anthropic.MessageParam {
	for i, call := range calls {
		result := anthropic.NewToolResultBlock(call.ID, "open", false)
		if i == 0 {
			h = append(h, anthropic.NewUserMessage(result))
		} else {
			last := h[len(h)-1].OfUser
			last.Content = append(last.Content, result)
		}
	}
	return h
}

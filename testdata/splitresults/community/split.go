// Package community uses a constructor that, despite its name, holds one result.
package community

import (
	"github.com/liushuangls/go-anthropic/v2"
)

func each(h []anthropic.Message, blocks []anthropic.MessageContent) []anthropic.Message {
	for _, block := range blocks {
		if block.Type == anthropic.MessagesContentTypeToolUse {
			h = append(h, anthropic.NewToolResultsMessage(block.MessageContentToolUse.ID, "open", false)) // want "loop:"
		}
	}
	return h
}

func together(h []anthropic.Message, calls []anthropic.MessageContentToolUse) []anthropic.Message {
	m := anthropic.Message{Role: anthropic.RoleUser}
	for _, call := range calls {
		m.Content = append(m.Content, anthropic.NewToolResultMessageContent(call.ID, "open", false))
	}
	return append(h, m)
}

// Package stored keeps an entry for each result, which leaves the merging to its converter.
package stored

import (
	"github.com/anthropics/anthropic-sdk-go"
)

type entry struct{ Role, ToolUseID, Content string }

func store(log []entry, calls []anthropic.ToolUseBlock) []entry {
	for _, call := range calls {
		log = append(log, entry{Role: "tool", ToolUseID: call.ID, Content: "booked"})
	}
	return log
}

func convert(log []entry) (out []anthropic.MessageParam) {
	for _, e := range log {
		if e.Role == "tool" {
			out = append(out, anthropic.NewUserMessage(anthropic.NewToolResultBlock(e.ToolUseID, e.Content, false))) // want "converter:"
		}
	}
	return out
}

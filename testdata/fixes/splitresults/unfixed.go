package splitresults

import "github.com/anthropics/anthropic-sdk-go"

// The loop reads the history, which would be shorter if the results waited.
func readsHistory(history []anthropic.MessageParam, reply *anthropic.Message, save func([]anthropic.MessageParam)) {
	history = append(history, reply.ToParam())
	for _, call := range reply.Content {
		if call.Type == "tool_use" {
			history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "sunny", false)))
			save(history)
		}
	}
}

// The remarks would end up between the results.
func remarks(history []anthropic.MessageParam, reply *anthropic.Message) []anthropic.MessageParam {
	history = append(history, reply.ToParam())
	for _, call := range reply.Content {
		if call.Type == "tool_use" {
			history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "sunny", false), anthropic.NewTextBlock("Be brief.")))
		}
	}
	return history
}

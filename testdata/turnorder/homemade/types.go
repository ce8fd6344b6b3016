// Package homemade has no SDK in sight.
package homemade

type ToolCall struct{ ID, Name, Input string }

type ToolResult struct{ ToolUseID, Content string }

type Message struct {
	Role      string
	Text      string
	ToolCalls []ToolCall
	Results   []ToolResult
}

func wrongIDs(calls []ToolCall) (results []ToolResult) {
	for _, call := range calls {
		results = append(results,
			ToolResult{ToolUseID: call.ID, Content: "ok"},
			ToolResult{ToolUseID: call.Name, Content: "ok"}, // want "id: .*tool's name"
			ToolResult{"ok", call.ID},                       // want "id: .*swap them"
			ToolResult{Content: "ok"},                       // want "id: .*no id"
		)
	}
	return results
}

func tool(input string) ToolResult { return ToolResult{Content: "read " + input} }

func idSetByCaller(calls []ToolCall) (results []ToolResult) {
	for _, call := range calls {
		result := tool(call.Input)
		result.ToolUseID = call.ID
		results = append(results, result)
	}
	return results
}

func textOnly(history []Message, turn Message) []Message {
	history = append(history, Message{Role: "assistant", Text: turn.Text})
	return append(history, Message{Role: "user", Results: idSetByCaller(turn.ToolCalls)}) // want "orphan:"
}

func wholeTurn(history []Message, turn Message) []Message {
	return append(history, turn, Message{Role: "user", Results: idSetByCaller(turn.ToolCalls)})
}

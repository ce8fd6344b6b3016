// Package homemade has no SDK in sight.
package homemade

type ToolCall struct{ ID, Name, Input string }

type ToolResult struct{ ToolUseID, Content string }

type Message struct {
	Role    string
	Results []ToolResult
}

func run(call ToolCall) ToolResult { return ToolResult{ToolUseID: call.ID, Content: call.Input} }

func Each(h []Message, calls []ToolCall) []Message {
	for _, call := range calls {
		h = append(h, Message{Role: "user", Results: []ToolResult{run(call)}}) // want "loop:"
	}
	return h
}

func Together(h []Message, calls []ToolCall) []Message {
	var results []ToolResult
	for _, call := range calls {
		results = append(results, run(call))
	}
	return append(h, Message{Role: "user", Results: results})
}

// Package homemade has no SDK in sight.
package homemade

import (
	"encoding/json"
)

type ToolCall struct{ ID, Name, Input string }

type ToolResult struct{ ToolUseID, Content string }

func Answer(calls []ToolCall, tools map[string]func(string) string) (results []ToolResult) {
	for _, call := range calls {
		tool, ok := tools[call.Name]
		if !ok {
			continue // want "skipped:"
		}
		results = append(results, ToolResult{ToolUseID: call.ID, Content: tool(call.Input)})
	}
	return results
}

func inMaps(blocks []map[string]any) (results []map[string]any) {
	for _, block := range blocks {
		if block["type"] != "tool_use" {
			continue
		}
		if block["input"] == nil {
			continue // want "skipped:"
		}
		results = append(results, map[string]any{"type": "tool_result", "tool_use_id": block["id"], "content": "ok"})
	}
	return results
}

type block struct {
	Type      string          `json:"type"`
	ID        string          `json:"id"`
	Name      string          `json:"name"`
	Input     json.RawMessage `json:"input"`
	ToolUseID string          `json:"tool_use_id"`
	Content   string          `json:"content"`
}

func copies(blocks []block) (out []block) {
	for _, b := range blocks {
		switch b.Type {
		case "tool_use":
			out = append(out, b)
		case "tool_result":
			if b.Content == "" {
				continue
			}
			out = append(out, block{Type: b.Type, ToolUseID: b.ToolUseID, Content: b.Content})
		}
	}
	return out
}

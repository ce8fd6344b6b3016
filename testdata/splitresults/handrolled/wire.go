// Package handrolled spells the wire format itself.
package handrolled

import (
	"encoding/json"
)

type block struct {
	Type      string          `json:"type"`
	ID        string          `json:"id,omitempty"`
	Name      string          `json:"name,omitempty"`
	Input     json.RawMessage `json:"input,omitempty"`
	ToolUseID string          `json:"tool_use_id,omitempty"`
	Content   string          `json:"content,omitempty"`
}

type message struct {
	Role    string  `json:"role"`
	Content []block `json:"content"`
}

func structs(h []message, turn message) []message {
	for _, b := range turn.Content {
		if b.Type == "tool_use" {
			h = append(h, message{Role: "user", Content: []block{{Type: "tool_result", ToolUseID: b.ID, Content: "4 left"}}}) // want "loop:"
		}
	}
	return h
}

func inMaps(h []map[string]any, calls []map[string]any) []map[string]any {
	for _, call := range calls {
		result := map[string]any{"type": "tool_result", "tool_use_id": call["id"], "content": "4 left"}
		h = append(h, map[string]any{"role": "user", "content": []any{result}}) // want "loop:"
	}
	return h
}

func gatheredMaps(h []map[string]any, calls []block) []map[string]any {
	var results []map[string]any
	for _, call := range calls {
		results = append(results, map[string]any{"type": "tool_result", "tool_use_id": call.ID, "content": "4 left"})
	}
	return append(h, map[string]any{"role": "user", "content": results})
}

func openAIStyle(h []map[string]any, calls []block) []map[string]any {
	for _, call := range calls {
		h = append(h, map[string]any{"role": "tool", "tool_call_id": call.ID, "content": "4 left"})
	}
	return h
}

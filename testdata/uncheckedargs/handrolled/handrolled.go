// Package handrolled has its own types for calls.
package handrolled

import (
	"encoding/json"
	"os"
)

type block struct {
	Type  string         `json:"type"`
	Name  string         `json:"name"`
	Input map[string]any `json:"input"`
}

func wire(b block) string { return b.Input["path"].(string) } // want "assertion:"

type ToolCall struct {
	ID, Name  string
	Arguments json.RawMessage
	Metadata  map[string]any
}

type ToolResult struct{ Content string }

func homeMade(call ToolCall) ToolResult {
	var in struct{ Path string }
	_ = json.Unmarshal(call.Arguments, &in) // want "decode:"
	data, _ := os.ReadFile(in.Path)
	return ToolResult{string(data) + call.Metadata["suffix"].(string)}
}

type job struct {
	Name string
	Args map[string]any
}

func notACall(j job) string { return j.Args["path"].(string) }

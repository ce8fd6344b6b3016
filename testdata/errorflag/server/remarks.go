package server

import (
	"encoding/json"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

func makesDo(req mcp.CallToolRequest) *mcp.CallToolResult {
	data, err := os.ReadFile("rows.txt")
	if err != nil {
		return mcp.NewToolResultError("transient_failure")
	}
	if req.GetInt("rows", 0) > 50 {
		return mcp.NewToolResultText("the maximum is 50 rows: " + string(data))
	}
	if req.GetInt("columns", 0) > 9 {
		return mcp.NewToolResultText("too many columns, so the table is capped at nine")
	}
	if req.GetString("mode", "") == "" {
		return mcp.NewToolResultText("the table is now frozen and cannot grow")
	}
	if req.GetInt("page", 0) < 0 {
		return mcp.NewToolResultText("page cannot be negative") // want "unset: .* after a failed argument check"
	}
	return mcp.NewToolResultText(string(data))
}

var notes = map[string]any{}

func note(key, path string) {
	if err := os.Remove(path); err != nil {
		notes[key] = "cleaning failed: " + err.Error()
	}
}

func recall(key string) *mcp.CallToolResult {
	data, _ := json.Marshal(notes[key])
	return mcp.NewToolResultText(string(data))
}

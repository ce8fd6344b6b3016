// Package recorded sends the cause whenever it has one.
package recorded

import (
	"encoding/json"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/mark3labs/mcp-go/mcp"
)

type outcome struct {
	OK    bool
	Error string
}

func Replay(o outcome) *mcp.CallToolResult {
	if o.OK {
		return mcp.NewToolResultText("done")
	}
	if o.Error != "" {
		return mcp.NewToolResultError(o.Error)
	}
	return mcp.NewToolResultError("tool call failed")
}

type chunk struct{ Err error }

// cached serves both the stream and plain answers, and a channel shows nothing of what it carries.
func cached(streams bool) any {
	if !streams {
		return "ready"
	}
	chunks := make(chan chunk, 1)
	chunks <- chunk{os.Remove("lock")}
	return chunks
}

func Status() *mcp.CallToolResult {
	data, _ := json.Marshal(cached(false))
	return mcp.NewToolResultText(string(data))
}

func Unlock() *mcp.CallToolResult {
	data, _ := json.Marshal(chunk{os.Remove("lock")}) // want "unencodable:"
	return mcp.NewToolResultText(string(data))
}

// Restored closes the calls whose results a crash has lost.
func Restored(pending []string) (blocks []anthropic.ContentBlockParamUnion) {
	for _, id := range pending {
		blocks = append(blocks, anthropic.NewToolResultBlock(id, "(tool execution failed)", false))
	}
	return blocks
}

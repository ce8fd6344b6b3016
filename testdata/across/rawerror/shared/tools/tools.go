package tools

import (
	"os"

	"fixtures/across/rawerror/shared/reply"
	"github.com/mark3labs/mcp-go/mcp"
)

func Move(req mcp.CallToolRequest) *mcp.CallToolResult {
	from, err := req.RequireString("from")
	if err != nil {
		return reply.Rejection(err)
	}
	if err := os.Link(from, "moved"); err != nil {
		return reply.Failure(err)
	}
	if err := os.Remove(from); err != nil {
		return reply.Failure(err)
	}
	if err := os.Chmod("moved", 0o600); err != nil {
		return reply.Refusal(err.Error()) // want "rawerror/leak:"
	}
	if _, err := os.Stat("moved"); err != nil {
		reply.Record(err.Error(), "the file was moved")
		reply.Record("stat", err.Error()) // want "rawerror/leak:"
		return reply.Refusal(reply.Describe(err))
	}
	return mcp.NewToolResultText("moved")
}

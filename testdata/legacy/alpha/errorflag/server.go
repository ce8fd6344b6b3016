// Package errorflag is on a release of mcp-go that has no NewToolResultError.
package errorflag

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func register(s *server.MCPServer) {
	s.AddTool(mcp.NewTool("notes"), func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		notes, err := os.ReadFile("notes.txt")
		if err != nil {
			return mcp.NewToolResultText("failed to read the notes"), nil // want "unset:"
		}
		return mcp.NewToolResultText(string(notes)), nil
	})
	s.AddTool(mcp.NewTool("plans"), func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		plans, err := os.ReadFile("plans.txt")
		if err != nil {
			result := mcp.NewToolResultText("failed to read the plans")
			result.IsError = true
			return result, nil
		}
		return mcp.NewToolResultText(string(plans)), nil
	})
}

// Package tools cannot know how its handlers are registered.
package tools

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func Remove(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	return nil, os.Remove("a") // want "handlererror/protocol:"
}

// AddRescued is given a server that has a middleware.
func AddRescued(s *server.MCPServer) {
	s.AddTool(mcp.Tool{}, func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove("b")
	})
}

// Package servers has tools on the first releases of the MCP libraries.
package servers

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func failure(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{mcp.NewTextContent(text)}}
}

func serveNotes(s *server.MCPServer) {
	s.AddTool(mcp.NewTool("read"), func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		name, ok := req.Params.Arguments["name"].(string)
		if !ok {
			return failure("invalid_input: name must be a string"), nil
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return failure(err.Error()), nil // want "leak:"
		}
		return mcp.NewToolResultText(string(data)), nil
	})
}

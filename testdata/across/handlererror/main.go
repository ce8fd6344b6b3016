package main

import (
	"context"

	"fixtures/across/handlererror/tools"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func asResults(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		result, err := next(ctx, req)
		if err != nil {
			return mcp.NewToolResultError("permission denied"), nil
		}
		return result, nil
	}
}

func main() {
	server.NewMCPServer("bare", "1").AddTool(mcp.Tool{}, tools.Remove)
	tools.AddRescued(server.NewMCPServer("rescued", "1", server.WithToolHandlerMiddleware(asResults)))
}

package main

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func asResults(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		result, err := next(ctx, req)
		if err != nil {
			result, err = mcp.NewToolResultError("permission denied"), nil
		}
		return result, err
	}
}

// This one answers for a failure of its own, and passes the tools' on.
func signedIn(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if _, err := os.Stat("token"); err != nil {
			return mcp.NewToolResultError("unauthorized"), nil
		}
		return next(ctx, req)
	}
}

func main() {
	byOption := server.NewMCPServer("a", "1", server.WithToolHandlerMiddleware(asResults))
	byOption.AddTool(mcp.Tool{}, func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove("a")
	})

	byUse := server.NewMCPServer("b", "1")
	byUse.Use(asResults)
	byUse.AddTool(mcp.Tool{}, func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove("b")
	})

	guarded := server.NewMCPServer("c", "1", server.WithToolHandlerMiddleware(signedIn))
	guarded.AddTool(mcp.Tool{}, func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove("c") // want "protocol:"
	})
}

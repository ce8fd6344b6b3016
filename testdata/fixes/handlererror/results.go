package handlererror

import (
	"context"
	"fmt"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func move(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	name, err := req.RequireString("name")
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	if _, err := os.Stat(name); err != nil {
		return nil, err // the first of two
	}
	if err := os.Rename(name, "moved"); err != nil {
		return nil, fmt.Errorf("moving %s: %w", name, err)
	}
	return mcp.NewToolResultText("moved"), nil
}

func mayHaveSucceeded(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	data, err := os.ReadFile("notes")
	return mcp.NewToolResultText(string(data)), err
}

func namedResults(context.Context, mcp.CallToolRequest) (result *mcp.CallToolResult, err error) {
	if err = os.Remove("draft"); err != nil {
		return
	}
	result, err = mcp.NewToolResultText("removed"), os.Remove("notes")
	return
}

func read(name string) (*mcp.CallToolResult, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return mcp.NewToolResultText(string(data)), nil
}

func newServer() *server.MCPServer {
	s := server.NewMCPServer("notes", "1")
	s.AddTool(mcp.NewTool("move"), move)
	s.AddTool(mcp.NewTool("notes"), mayHaveSucceeded)
	s.AddTool(mcp.NewTool("remove"), namedResults)
	s.AddTool(mcp.NewTool("read"), func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return read(req.GetString("name", ""))
	})
	return s
}

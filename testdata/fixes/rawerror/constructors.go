package rawerror

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

func embedded(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	name := req.GetString("name", "")
	if err := os.Mkdir(name, 0o700); err != nil {
		return mcp.NewToolResultErrorFromErr("cannot create "+name, err), nil
	}
	if err := os.Chmod(name, 0o755); err != nil {
		return mcp.NewToolResultErrorf("cannot share %s: %v", name, err), nil
	}
	return mcp.NewToolResultText("done"), nil
}

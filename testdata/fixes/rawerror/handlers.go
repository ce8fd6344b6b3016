package rawerror

import (
	"context"
	"fmt"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type note struct{ Name string }

func register(s *mcp.Server) {
	mcp.AddTool(s, &mcp.Tool{Name: "move"}, func(_ context.Context, _ *mcp.CallToolRequest, in note) (*mcp.CallToolResult, any, error) {
		if _, err := os.Stat(in.Name); err != nil {
			return nil, nil, err
		}
		if err := os.Rename(in.Name, "moved"); err != nil {
			return nil, nil, fmt.Errorf("moving %s: %w", in.Name, err)
		}
		return nil, "moved", os.Chmod("moved", 0o600)
	})
	mcp.AddTool(s, &mcp.Tool{Name: "drop"}, func(_ context.Context, _ *mcp.CallToolRequest, in note) (*mcp.CallToolResult, any, error) {
		result := &mcp.CallToolResult{}
		if err := os.Remove(in.Name); err != nil {
			result.SetError(err)
		}
		return result, nil, nil
	})
}

// Package servers has tools on go-sdk v1.0.
package servers

import (
	"context"
	"errors"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type note struct{ Name string }

func readNote(ctx context.Context, _ *mcp.CallToolRequest, in note) (*mcp.CallToolResult, any, error) {
	if in.Name == "" {
		return nil, nil, errors.New("name is required")
	}
	data, err := os.ReadFile(in.Name)
	if err != nil {
		return nil, nil, err // want "leak:"
	}
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(data)}}}, nil, nil
}

func register(s *mcp.Server) { mcp.AddTool(s, &mcp.Tool{Name: "read"}, readNote) }

package servers

import (
	"context"
	"errors"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type note struct{ Name string }

func readNote(ctx context.Context, _ *mcp.ServerSession, params *mcp.CallToolParamsFor[note]) (*mcp.CallToolResultFor[any], error) {
	if params.Arguments.Name == "" {
		return nil, errors.New("name is required")
	}
	data, err := os.ReadFile(params.Arguments.Name)
	if err != nil {
		return nil, err // want "leak:"
	}
	return &mcp.CallToolResultFor[any]{Content: []mcp.Content{&mcp.TextContent{Text: string(data)}}}, nil
}

func removeNote(ctx context.Context, _ *mcp.ServerSession, params *mcp.CallToolParamsFor[note]) (*mcp.CallToolResultFor[any], error) {
	if err := os.Remove(params.Arguments.Name); err != nil {
		return &mcp.CallToolResultFor[any]{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: err.Error()}}}, nil // want "leak:"
	}
	return &mcp.CallToolResultFor[any]{Content: []mcp.Content{&mcp.TextContent{Text: "removed"}}}, nil
}

func register(s *mcp.Server) {
	s.AddTools(mcp.NewServerTool("read", "Read a note", readNote), mcp.NewServerTool("remove", "Remove a note", removeNote))
}

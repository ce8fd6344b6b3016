package flaglesshelper

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// setbackBad is meant for failures but builds a result that reads as a success.
func setbackBad(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{mcp.NewTextContent(text)}}
}

func RegisterBad(s *server.MCPServer, d Diary) {
	s.AddTool(bookTool, func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		room, err := req.RequireString("room")
		if err != nil {
			return mcp.NewToolResultError(err.Error()), nil
		}
		if err := d.Book(ctx, room); err != nil {
			return setbackBad(explain(err)), nil // want "errorflag/unset:"
		}
		return mcp.NewToolResultText("booked " + room), nil
	})
}

package handlererror

import (
	"context"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func officialServer() *mcp.Server {
	s := mcp.NewServer(&mcp.Implementation{Name: "notes"}, nil)
	s.AddTool(&mcp.Tool{Name: "clear"}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if err := os.Remove("notes"); err != nil {
			return nil, err
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "cleared"}}}, nil
	})
	return s
}

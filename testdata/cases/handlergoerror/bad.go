package handlergoerror

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// NewBad has the right words on the wrong channel: this SDK turns a
// returned error into a JSON-RPC internal error, not into a result.
func NewBad() *server.MCPServer {
	s := server.NewMCPServer("lockers", "1")
	s.AddTool(lockerTool, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		n, err := req.RequireInt("number")
		if err != nil {
			return mcp.NewToolResultError(err.Error()), nil
		}
		inside, ok := lockers[n]
		if !ok {
			return nil, fmt.Errorf("not_found: there is no locker %d", n) // want "handlererror/protocol:"
		}
		return mcp.NewToolResultText(inside), nil
	})
	return s
}

package libraries

import (
	"context"
	"errors"
	"os"

	mcpgo "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	metoro "github.com/metoro-io/mcp-golang"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func Official(s *mcp.Server) {
	mcp.AddTool(s, &mcp.Tool{Name: "remove"}, func(_ context.Context, _ *mcp.CallToolRequest, in fileArgs) (*mcp.CallToolResult, any, error) {
		if in.Path == "" {
			return nil, nil, errors.New("path is required")
		}
		return nil, nil, os.Remove(in.Path) // want "leak:"
	})
	// An untyped handler's error becomes a protocol error, not a result.
	s.AddTool(&mcp.Tool{Name: "reset"}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{}, os.Remove("state.json")
	})
}

func OfficialResults(path string) []any {
	err := os.Remove(path)
	var bare mcp.CallToolResult
	bare.SetError(err) // want "leak:"
	worded := mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: denied}}}
	worded.SetError(err)
	return []any{
		bare, worded,
		mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: err.Error()}}}, // want "leak:"
		mcp.PromptMessage{Content: &mcp.TextContent{Text: err.Error()}},
	}
}

func Mark3labs(s *server.MCPServer, path string) []any {
	s.AddTool(mcpgo.NewTool("structured"), mcpgo.NewStructuredToolHandler(func(_ context.Context, _ mcpgo.CallToolRequest, in fileArgs) (string, error) {
		return "removed", os.Remove(in.Path) // want "leak:"
	}))
	s.AddTool(mcpgo.NewTool("typed"), mcpgo.NewTypedToolHandler(func(_ context.Context, _ mcpgo.CallToolRequest, in fileArgs) (*mcpgo.CallToolResult, error) {
		return mcpgo.NewToolResultText("removed"), os.Remove(in.Path)
	}))
	err := os.Remove(path)
	return []any{
		mcpgo.NewToolResultErrorFromErr("removing", err), // want "leak:"
		mcpgo.NewToolResultErrorFromErr(denied, nil),
		mcpgo.NewToolResultErrorf("removing: %v", err), // want "leak:"
		mcpgo.NewToolResultErrorf("not_found: %s", path),
		mcpgo.NewToolResultStructuredOnly(map[string]string{"error": err.Error()}), // want "leak:"
		mcpgo.NewPromptMessage(mcpgo.RoleUser, mcpgo.NewTextContent(err.Error())),
	}
}

func Metoro(s *metoro.Server) error {
	return s.RegisterTool("remove", "Removes a file.", func(in fileArgs) (*metoro.ToolResponse, error) {
		if in.Path == "" {
			return nil, errors.New("path is required")
		}
		if _, err := os.Stat(in.Path); err != nil {
			return metoro.NewToolResponse(metoro.NewTextContent(err.Error())), nil // want "leak:"
		}
		if err := os.Remove(in.Path); err != nil {
			return nil, err // want "leak:"
		}
		return metoro.NewToolResponse(metoro.NewTextContent("removed")), nil
	})
}

// Discarded is a plain handler, whose result the library drops when it comes with an error.
func Discarded(context.Context, mcpgo.CallToolRequest) (*mcpgo.CallToolResult, error) {
	if err := os.Remove("state.json"); err != nil {
		return mcpgo.NewToolResultError(err.Error()), err
	}
	return mcpgo.NewToolResultText("reset"), nil
}

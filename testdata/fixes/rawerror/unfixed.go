package rawerror

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// The function reads the text that a fix would replace.
func inspected(id, name string) block {
	if err := os.Remove(name); err != nil {
		text := err.Error()
		if strings.Contains(text, "busy") {
			return anthropic.NewToolResultBlock(id, "transient_failure: the file is in use", true)
		}
		return anthropic.NewToolResultBlock(id, text, true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func insideQuotes(id, name string) block {
	if err := os.Remove(name); err != nil {
		return anthropic.NewToolResultBlock(id, `{"ok": false, "why": "`+err.Error()+`"}`, true)
	}
	if err := os.Remove(name + ".bak"); err != nil {
		return anthropic.NewToolResultBlock(id, string(fmt.Appendf(nil, `{"ok": false, "why": "no backup: %v"}`, err)), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

// The library must still recognise its protocol error.
func protocolError(s *mcp.Server) {
	mcp.AddTool(s, &mcp.Tool{Name: "lock"}, func(_ context.Context, _ *mcp.CallToolRequest, in note) (*mcp.CallToolResult, any, error) {
		return nil, nil, lock(in.Name)
	})
}

func lock(name string) error {
	if os.Getenv("READ_ONLY") != "" {
		return &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: "the server is read-only"}
	}
	return os.Chmod(name, 0o400)
}

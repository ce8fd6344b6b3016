package main

import (
	"context"
	"encoding/json"
	"os"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type target struct{ Path string }

func remove(_ context.Context, _ *mcp.CallToolRequest, in target) (*mcp.CallToolResult, any, error) {
	return nil, nil, os.Remove(in.Path)
}

func enter(_ context.Context, _ *mcp.CallToolRequest, in target) (*mcp.CallToolResult, any, error) {
	return nil, nil, os.Chdir(in.Path)
}

func create(_ context.Context, _ *mcp.CallToolRequest, in target) (*mcp.CallToolResult, any, error) {
	return nil, nil, os.Mkdir(in.Path, 0o700)
}

// A typed handler that is registered as a raw one loses what mcp.AddTool does for its errors.
func raw[In any](typed mcp.ToolHandlerFor[In, any]) mcp.ToolHandler {
	return func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var in In
		if err := json.Unmarshal(req.Params.Arguments, &in); err != nil {
			return nil, err
		}
		result, _, err := typed(ctx, req, in)
		return result, err // want "protocol: .* modelcontextprotocol/go-sdk turns into a JSON-RPC error"
	}
}

func asResults(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, req)
		if err != nil && method == "tools/call" {
			return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: "permission denied"}}}, nil
		}
		return result, err
	}
}

func main() {
	s := mcp.NewServer(nil, nil)
	mcp.AddTool(s, &mcp.Tool{}, remove)
	s.AddTool(&mcp.Tool{}, raw(enter))
	s.AddTool(&mcp.Tool{}, raw(create))
	s.AddTool(&mcp.Tool{}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove("a") // want "protocol:"
	})
	s.AddTool(&mcp.Tool{}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if err := os.Remove("a"); err != nil {
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: err.Error()}
		}
		return &mcp.CallToolResult{}, nil
	})

	rescued := mcp.NewServer(nil, nil)
	rescued.AddReceivingMiddleware(asResults)
	rescued.AddTool(&mcp.Tool{}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove("a")
	})
}

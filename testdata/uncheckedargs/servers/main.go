package main

import (
	"context"
	"encoding/json"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	official "github.com/modelcontextprotocol/go-sdk/mcp"
)

type target struct{ Path string }

var remove = mcp.NewTool("remove", mcp.WithString("path", mcp.Required()), mcp.WithNumber("depth"), mcp.WithNumber("age", mcp.Required()))

func unvalidated() {
	s := server.NewMCPServer("files", "1")
	s.AddTool(remove, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		_ = req.GetArguments()["path"].(string)       // want "assertion:"
		args := req.Params.Arguments.(map[string]any) // want "assertion:"
		_, _ = args["depth"].(float64)
		return mcp.NewToolResultText(req.GetString("path", "")), nil
	})
	s.AddTool(remove, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var in target
		_ = req.BindArguments(&in) // want "decode:"
		return nil, os.Remove(in.Path)
	})
}

func validated() {
	s := server.NewMCPServer("files", "1", server.WithInputSchemaValidation())
	s.AddTool(remove, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		args := req.GetArguments()
		_ = args["path"].(string)
		_ = args["age"].(int)       // want "assertion: .* always panics"
		_ = args["depth"].(float64) // want "assertion:"
		return nil, nil
	})
	s.AddTool(remove, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if depth, given := req.GetArguments()["depth"]; given {
			_ = depth.(float64)
		}
		var in target
		_ = req.BindArguments(&in)
		return nil, os.Remove(in.Path)
	})
}

func goSDK(s *official.Server, schema any) {
	s.AddTool(&official.Tool{InputSchema: schema}, func(_ context.Context, req *official.CallToolRequest) (*official.CallToolResult, error) {
		var args map[string]any
		json.Unmarshal(req.Params.Arguments, &args)  // want "decode:"
		return nil, os.Remove(args["path"].(string)) // want "assertion:"
	})
	official.AddTool(s, &official.Tool{}, func(_ context.Context, _ *official.CallToolRequest, args map[string]any) (*official.CallToolResult, any, error) {
		return nil, args["path"].(string), nil // want "assertion:"
	})
	official.AddTool(s, &official.Tool{InputSchema: schema}, func(_ context.Context, req *official.CallToolRequest, args map[string]any) (*official.CallToolResult, any, error) {
		var in target
		_ = json.Unmarshal(req.Params.Arguments, &in)
		return nil, args["path"].(string), os.Remove(in.Path)
	})
}

func main() {}

// Package handlers returns errors, which only some libraries send on.
package handlers

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/toolrunner"
	"github.com/cloudwego/eino/components/tool/utils"
	mcpgo "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	metoro "github.com/metoro-io/mcp-golang"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/agent/llmagent"
	"google.golang.org/adk/v2/tool"
	"google.golang.org/adk/v2/tool/functiontool"
	"trpc.group/trpc-go/trpc-agent-go/tool/function"
)

type target struct{ Path string }

var (
	errInternal = errors.New("internal error") // want "generic:"
	errWrapped  = errors.New("internal error")
	errUnsent   = errors.New("internal error")
)

func forwarded(s *mcp.Server, m *metoro.Server) {
	mcp.AddTool(s, &mcp.Tool{}, func(_ context.Context, _ *mcp.CallToolRequest, in target) (*mcp.CallToolResult, any, error) {
		switch in.Path {
		case "a":
			return nil, nil, errInternal
		case "b":
			return nil, nil, fmt.Errorf("%w: %s is locked", errWrapped, in.Path)
		case "c":
			return nil, nil, errors.New("path must be absolute")
		}
		return nil, nil, fmt.Errorf("request failed") // want "generic:"
	})
	m.RegisterTool("rm", "", func(target) (*metoro.ToolResponse, error) {
		return nil, errors.New("something went wrong") // want "generic:"
	})
	toolrunner.NewBetaToolFromJSONSchema("rm", "", func(context.Context, target) (out anthropic.BetaToolResultBlockParamContentUnion, err error) {
		return out, errors.New("something went wrong") // want "generic:"
	})
	functiontool.New(functiontool.Config{}, func(agent.Context, target) (string, error) {
		return "", errors.New("something went wrong") // want "generic:"
	})
	function.NewFunctionTool(func(context.Context, target) (string, error) {
		return "", errors.New("something went wrong") // want "generic:"
	})
}

func notForwarded(s *server.MCPServer) {
	s.AddTool(mcpgo.Tool{}, func(context.Context, mcpgo.CallToolRequest) (*mcpgo.CallToolResult, error) { return nil, errUnsent })
	utils.InferTool("rm", "", func(_ context.Context, in target) (string, error) {
		if err := os.Remove(in.Path); err != nil {
			return "something went wrong", nil // want "generic:"
		}
		return "", errors.New("something went wrong")
	})
}

func hookLetsTheToolRun() {
	llmagent.New(llmagent.Config{BeforeToolCallbacks: []llmagent.BeforeToolCallback{
		func(agent.Context, tool.Tool, map[string]any) (map[string]any, error) {
			cached, err := os.ReadFile("cache")
			if err != nil {
				return nil, nil
			}
			return map[string]any{"output": cached}, nil
		},
	}})
}

func neitherResultNorError(s *server.MCPServer, typed *mcp.Server) {
	s.AddTool(mcpgo.Tool{}, func(context.Context, mcpgo.CallToolRequest) (*mcpgo.CallToolResult, error) {
		if err := os.Remove("a"); err != nil {
			return nil, nil // want "empty: the handler fails with neither a result nor an error"
		}
		return mcpgo.NewToolResultText("removed"), nil
	})
	mcp.AddTool(typed, &mcp.Tool{}, func(_ context.Context, _ *mcp.CallToolRequest, in target) (*mcp.CallToolResult, any, error) {
		if err := os.Remove(in.Path); errors.Is(err, os.ErrNotExist) {
			return nil, nil, nil
		} else if err != nil {
			return nil, nil, errors.New("permission denied")
		}
		return nil, nil, nil
	})
}

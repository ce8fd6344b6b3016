// Package relay passes MCP servers' results on to a model.
package relay

import (
	"context"
	"errors"
	"log"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/mark3labs/mcp-go/client"
	mcpgo "github.com/mark3labs/mcp-go/mcp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/openai/openai-go/v3"
)

type block = anthropic.ContentBlockParamUnion

func textOf(result *mcp.CallToolResult) string {
	var all string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			all += text.Text
		}
	}
	return all
}

func dropped(ctx context.Context, s *mcp.ClientSession, id string) block {
	result, err := s.CallTool(ctx, nil)
	if err != nil {
		return anthropic.NewToolResultBlock(id, "the server is unavailable", true)
	}
	return anthropic.NewToolResultBlock(id, textOf(result), false) // want `ignored: the result of \(\*mcp.ClientSession\).CallTool is passed on`
}

func onlyLogged(ctx context.Context, s *mcp.ClientSession, id string) block {
	result, _ := s.CallTool(ctx, nil)
	log.Println("failed:", result.IsError)
	return anthropic.NewToolResultBlock(id, textOf(result), false) // want "ignored:"
}

func testedOnlyToLog(ctx context.Context, s *mcp.ClientSession, id string) block {
	result, _ := s.CallTool(ctx, nil)
	if result.IsError {
		log.Println("the tool failed")
	}
	return anthropic.NewToolResultBlock(id, textOf(result), false) // want "ignored:"
}

func copied(ctx context.Context, s *mcp.ClientSession, id string) block {
	result, _ := s.CallTool(ctx, nil)
	return anthropic.NewToolResultBlock(id, textOf(result), result.IsError)
}

func branched(ctx context.Context, s *mcp.ClientSession, id string) (block, error) {
	result, _ := s.CallTool(ctx, nil)
	if result.IsError {
		return block{}, errors.New(textOf(result))
	}
	return anthropic.NewToolResultBlock(id, textOf(result), false), nil
}

func failed(result *mcp.CallToolResult) bool { return result == nil || result.IsError }

func readByHelper(ctx context.Context, s *mcp.ClientSession, id string) block {
	result, _ := s.CallTool(ctx, nil)
	return anthropic.NewToolResultBlock(id, textOf(result), failed(result))
}

func toAProtocolWithoutAFlag(ctx context.Context, s *mcp.ClientSession, id string) openai.ChatCompletionMessageParamUnion {
	result, _ := s.CallTool(ctx, nil)
	return openai.ToolMessage(textOf(result), id)
}

func onlyPrinted(ctx context.Context, s *mcp.ClientSession) {
	result, _ := s.CallTool(ctx, nil)
	log.Println(textOf(result))
}

func proxyRebuilds(ctx context.Context, c *client.Client, req mcpgo.CallToolRequest) (*mcpgo.CallToolResult, error) {
	result, err := c.CallTool(ctx, req)
	if err != nil {
		return nil, err
	}
	return &mcpgo.CallToolResult{Content: result.Content}, nil // want "ignored:"
}

func proxyPassesAll(ctx context.Context, c *client.Client, req mcpgo.CallToolRequest) (*mcpgo.CallToolResult, error) {
	result, err := c.CallTool(ctx, req)
	if err != nil {
		return nil, err
	}
	result.Content = append(result.Content, mcpgo.NewTextContent("via the proxy"))
	return result, nil
}

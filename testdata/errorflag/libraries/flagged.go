// Package libraries sends one failure through each library.
package libraries

import (
	"context"
	"os"

	"charm.land/fantasy"
	anthropic2 "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	community "github.com/liushuangls/go-anthropic/v2"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/openai/openai-go/v3"
)

func claude2(id string) anthropic2.ContentBlockParamUnion {
	if err := os.Remove("a"); err != nil {
		return anthropic2.NewToolResultBlock(id, "cannot remove a", false) // want "unset:"
	}
	return anthropic2.NewToolResultBlock(id, "removed", false)
}

func liushuangls(id string) community.Message {
	if err := os.Remove("a"); err != nil {
		return community.NewToolResultsMessage(id, "cannot remove a", false) // want "unset:"
	}
	if err := os.Remove("b"); err != nil {
		return community.NewToolResultsMessage(id, "cannot remove b", true)
	}
	return community.NewToolResultsMessage(id, "removed", false)
}

func blocks(text string) []types.ToolResultContentBlock {
	return []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: text}}
}

func bedrock(id *string) types.ToolResultBlock {
	if err := os.Remove("a"); err != nil {
		return types.ToolResultBlock{ToolUseId: id, Content: blocks("cannot remove a"), Status: types.ToolResultStatusSuccess} // want "unset: .* does not set Status"
	}
	if err := os.Remove("b"); err != nil {
		return types.ToolResultBlock{ToolUseId: id, Content: blocks("cannot remove b")} // want "nostatus:"
	}
	if err := os.Remove("c"); err != nil {
		return types.ToolResultBlock{ToolUseId: id, Content: blocks("cannot remove c"), Status: types.ToolResultStatusError}
	}
	return types.ToolResultBlock{ToolUseId: id, Content: blocks("removed")}
}

func charm() (fantasy.ToolResponse, error) {
	if err := os.Remove("a"); err != nil {
		return fantasy.NewTextResponse("cannot remove a"), nil // want "unset:"
	}
	if err := os.Remove("b"); err != nil {
		return fantasy.NewTextErrorResponse("cannot remove b"), nil
	}
	if err := os.Remove("c"); err != nil {
		return fantasy.ToolResponse{}, err
	}
	return fantasy.NewTextResponse("removed"), nil
}

// Here it is the zero value that means failure.
func openAIAgents(id string) openai.AgentSessionInputParamAgentSessionInputToolResult {
	if err := os.Remove("a"); err != nil {
		return openai.AgentSessionInputParamAgentSessionInputToolResult{CallID: id, Error: openai.String("cannot remove a"), Success: true} // want "unset: .* Success"
	}
	if err := os.Remove("b"); err != nil {
		return openai.AgentSessionInputParamAgentSessionInputToolResult{CallID: id, Error: openai.String("cannot remove b")}
	}
	return openai.AgentSessionInputParamAgentSessionInputToolResult{CallID: id, Success: true}
}

func official(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	if err := os.Remove("a"); err != nil {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "cannot remove a"}}}, nil, nil // want "unset:"
	}
	if err := os.Remove("b"); err != nil {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "cannot remove b"}}, IsError: true}, nil, nil
	}
	if err := os.Remove("c"); err != nil {
		result := &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "cannot remove c"}}}
		result.SetError(err)
		return result, nil, nil
	}
	if err := os.Remove("d"); err != nil {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "cannot remove d"}}}, nil, err
	}
	return nil, nil, nil
}

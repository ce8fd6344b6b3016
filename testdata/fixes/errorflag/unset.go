package errorflag

import (
	"context"
	"os"

	"charm.land/fantasy"
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/mark3labs/mcp-go/mcp"
	official "github.com/modelcontextprotocol/go-sdk/mcp"
)

const denied = "permission_denied: cannot remove it"

func argument(id, name string) anthropic.ContentBlockParamUnion {
	if err := os.Remove(name); err != nil {
		return anthropic.NewToolResultBlock(id, denied, false)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func optional(id, name string) *anthropic.ToolResultBlockParam {
	if err := os.Remove(name); err != nil {
		return &anthropic.ToolResultBlockParam{
			ToolUseID: id,
			Content:   []anthropic.ToolResultBlockParamContentUnion{{OfText: &anthropic.TextBlockParam{Text: denied}}}, // one block
		}
	}
	return nil
}

func constructor(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	if err := os.Remove(req.GetString("name", "")); err != nil {
		return mcp.NewToolResultText(denied), nil
	}
	return mcp.NewToolResultText("done"), nil
}

func framework(_ context.Context, name string, _ fantasy.ToolCall) (fantasy.ToolResponse, error) {
	if err := os.Remove(name); err != nil {
		return fantasy.NewTextResponse(denied), nil
	}
	return fantasy.NewTextResponse("done"), nil
}

func field(name string) *official.CallToolResult {
	if err := os.Remove(name); err != nil {
		return &official.CallToolResult{Content: []official.Content{&official.TextContent{Text: denied}}}
	}
	return say("done")
}

func say(text string) *official.CallToolResult {
	return &official.CallToolResult{Content: []official.Content{&official.TextContent{Text: text}}}
}

func helper(context.Context, *official.CallToolRequest) (*official.CallToolResult, error) {
	if err := os.Remove("draft"); err != nil {
		return say(denied), nil
	}
	return say("done"), nil
}

func textReply(text string) *official.CallToolResult { return say(text) }

func errorReply(text string) *official.CallToolResult {
	return &official.CallToolResult{Content: []official.Content{&official.TextContent{Text: text}}, IsError: true}
}

func twin(context.Context, *official.CallToolRequest) (*official.CallToolResult, error) {
	if err := os.Remove("draft"); err != nil {
		return textReply(denied), nil
	}
	return textReply("done"), nil
}

func status(id *string, name string) *types.ToolResultBlock {
	if err := os.Remove(name); err != nil {
		return &types.ToolResultBlock{
			ToolUseId: id,
			Content:   []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: denied}},
			Status:    types.ToolResultStatusSuccess,
		}
	}
	return nil
}

func shared(id, name string) map[string]any {
	text := "done"
	err := os.Remove(name)
	if err != nil {
		text = denied
	}
	return map[string]any{"type": "tool_result", "tool_use_id": id, "content": text}
}

func errorOutOfScope(id, name string) anthropic.ContentBlockParamUnion {
	text := "done"
	if err := os.Remove(name); err != nil {
		text = denied
	}
	return anthropic.NewToolResultBlock(id, text, false)
}

package errorflag

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func ignored(ctx context.Context, session *mcp.ClientSession, call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	res, err := session.CallTool(ctx, &mcp.CallToolParams{Name: call.Name, Arguments: call.Input})
	if err != nil {
		return anthropic.NewToolResultBlock(call.ID, "transient_failure: the server did not answer", true)
	}
	var text string
	for _, content := range res.Content {
		if content, ok := content.(*mcp.TextContent); ok {
			text += content.Text
		}
	}
	return anthropic.NewToolResultBlock(call.ID, text, false)
}

type ToolResult struct {
	ToolUseID, Content string
	IsError            bool
}

func lost(results []ToolResult) anthropic.MessageParam {
	var blocks []anthropic.ContentBlockParamUnion
	for _, r := range results {
		blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolUseID, r.Content, false))
	}
	return anthropic.NewUserMessage(blocks...)
}

func refuse(call anthropic.ToolUseBlock) anthropic.MessageParam {
	return lost([]ToolResult{{ToolUseID: call.ID, Content: denied, IsError: true}})
}

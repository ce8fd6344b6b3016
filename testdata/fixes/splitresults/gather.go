package splitresults

import (
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	liu "github.com/liushuangls/go-anthropic/v2"
	"google.golang.org/genai"
)

func run(name string) (string, bool) { return "ran " + name, name != "" }

func variadic(history []anthropic.MessageParam, reply *anthropic.Message) []anthropic.MessageParam {
	history = append(history, reply.ToParam())
	// Answer every call.
	for _, call := range reply.Content {
		if call.Type != "tool_use" {
			continue
		}
		out, ok := run(call.Name)
		if !ok {
			history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "not_found: no such tool", true)))
			continue
		}
		history = append(history, anthropic.NewUserMessage(
			anthropic.NewToolResultBlock(call.ID, out, false),
		)) // the usual case
	}
	return history
}

type chat struct{ history []anthropic.MessageParam }

func (c *chat) takenName(reply *anthropic.Message) (results int) {
	c.history = append(c.history, reply.ToParam())
	for _, block := range reply.Content {
		switch call := block.AsAny().(type) {
		case anthropic.ToolUseBlock:
			out, ok := run(call.Name)
			message := anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, out, !ok))
			c.history = append(c.history, message)
			results++
		}
	}
	return results
}

func sequence(history []anthropic.MessageParam, reply *anthropic.Message, a, b anthropic.ToolUseBlock) []anthropic.MessageParam {
	history = append(history, reply.ToParam())
	history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(a.ID, "sunny", false)))
	history = append(history, anthropic.NewUserMessage(anthropic.NewToolResultBlock(b.ID, "noon", false)))
	return history
}

func structLiteral(history []types.Message, turn types.Message) []types.Message {
	history = append(history, turn)
	for _, block := range turn.Content {
		if call, ok := block.(*types.ContentBlockMemberToolUse); ok {
			history = append(history, types.Message{
				Role: types.ConversationRoleUser,
				Content: []types.ContentBlock{&types.ContentBlockMemberToolResult{
					Value: types.ToolResultBlock{
						ToolUseId: call.Value.ToolUseId,
						Content:   []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: "sunny"}},
					},
				}},
			})
		}
	}
	return history
}

func elidedType(history []*genai.Content, reply *genai.GenerateContentResponse) []*genai.Content {
	history = append(history, reply.Candidates[0].Content)
	for _, call := range reply.FunctionCalls() {
		history = append(history, &genai.Content{Role: genai.RoleUser, Parts: []*genai.Part{
			{FunctionResponse: &genai.FunctionResponse{ID: call.ID, Name: call.Name, Response: map[string]any{"output": "sunny"}}},
		}})
	}
	return history
}

func wholeContent(history []*genai.Content, reply *genai.GenerateContentResponse) []*genai.Content {
	history = append(history, reply.Candidates[0].Content)
	for _, call := range reply.FunctionCalls() {
		history = append(history, genai.NewContentFromFunctionResponse(call.Name, map[string]any{"output": "sunny"}, genai.RoleUser))
	}
	return history
}

func wholeMessage(req *liu.MessagesRequest, reply liu.MessagesResponse) {
	req.Messages = append(req.Messages, liu.Message{Role: liu.RoleAssistant, Content: reply.Content})
	for _, block := range reply.Content {
		if block.Type == liu.MessagesContentTypeToolUse {
			req.Messages = append(req.Messages, liu.NewToolResultsMessage(block.MessageContentToolUse.ID, "sunny", false))
		}
	}
}

func maps(history []map[string]any, reply *anthropic.Message) []map[string]any {
	history = append(history, map[string]any{"role": "assistant", "content": reply.Content})
	for _, call := range reply.Content {
		if call.Type == "tool_use" {
			history = append(history, map[string]any{"role": "user", "content": []map[string]any{
				{"type": "tool_result", "tool_use_id": call.ID, "content": "sunny"},
			}})
		}
	}
	return history
}

func oneAppend(history []anthropic.MessageParam, reply *anthropic.Message, a, b anthropic.ToolUseBlock) []anthropic.MessageParam {
	history = append(history, reply.ToParam())
	history = append(history,
		anthropic.NewUserMessage(anthropic.NewToolResultBlock(a.ID, "sunny", false)),
		anthropic.NewUserMessage(anthropic.NewToolResultBlock(b.ID, "noon", false)),
	)
	return history
}

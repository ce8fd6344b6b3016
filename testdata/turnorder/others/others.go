// Package others has faults and correct forms for the remaining libraries.
package others

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/schema"
	"github.com/ollama/ollama/api"
	"github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
)

func bedrockResults(turn types.Message) (results []types.ContentBlock) {
	for _, block := range turn.Content {
		if use, ok := block.(*types.ContentBlockMemberToolUse); ok {
			results = append(results, &types.ContentBlockMemberToolResult{Value: types.ToolResultBlock{ToolUseId: use.Value.ToolUseId}})
		}
	}
	return results
}

func bedrockForgetsTurn(ctx context.Context, client *bedrockruntime.Client, in *bedrockruntime.ConverseInput) {
	out, _ := client.Converse(ctx, in)
	turn := out.Output.(*types.ConverseOutputMemberMessage).Value
	in.Messages = append(in.Messages, types.Message{Role: types.ConversationRoleUser, Content: bedrockResults(turn)}) // want "orphan: .*Bedrock rejects"
}

func bedrockKeepsTurn(ctx context.Context, client *bedrockruntime.Client, in *bedrockruntime.ConverseInput) {
	out, _ := client.Converse(ctx, in)
	turn := out.Output.(*types.ConverseOutputMemberMessage).Value
	in.Messages = append(in.Messages, turn, types.Message{Role: types.ConversationRoleUser, Content: bedrockResults(turn)})
}

func bedrockByName(use types.ToolUseBlock) types.ToolResultBlock {
	return types.ToolResultBlock{ToolUseId: use.Name} // want "id: .*tool's name"
}

type history = []openai.ChatCompletionMessage

func copiesOnlyText(h history, turn openai.ChatCompletionMessage) history {
	h = append(h, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: turn.Content})
	for _, call := range turn.ToolCalls {
		h = append(h, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: "ok"}) // want "orphan:"
	}
	return h
}

func copiesCalls(h history, turn openai.ChatCompletionMessage) history {
	h = append(h, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, ToolCalls: turn.ToolCalls})
	for _, call := range turn.ToolCalls {
		h = append(h, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: "ok"})
	}
	return h
}

func namesButNoID(call openai.ToolCall) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, Name: call.Function.Name, Content: "ok"} // want "id: .*no id"
}

func legacyFunction(call openai.FunctionCall) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleFunction, Name: call.Name, Content: "ok"}
}

func einoSwapped(call schema.ToolCall) *schema.Message {
	return schema.ToolMessage(call.ID, "ok") // want "id: .*swap them"
}

func einoWithoutCalls(h []*schema.Message, turn *schema.Message) []*schema.Message {
	h = append(h, schema.AssistantMessage(turn.Content, nil))
	for _, call := range turn.ToolCalls {
		h = append(h, schema.ToolMessage("ok", call.ID)) // want "orphan:"
	}
	return h
}

func langChainWithoutCalls(h []llms.MessageContent, choice *llms.ContentChoice) []llms.MessageContent {
	h = append(h, llms.TextParts(llms.ChatMessageTypeAI, choice.Content))
	for _, call := range choice.ToolCalls {
		result := llms.ToolCallResponse{ToolCallID: call.ID, Content: "ok"}
		h = append(h, llms.MessageContent{Role: llms.ChatMessageTypeTool, Parts: []llms.ContentPart{result}}) // want "orphan:"
	}
	return h
}

func langChainWithCalls(h []llms.MessageContent, choice *llms.ContentChoice) []llms.MessageContent {
	turn := llms.TextParts(llms.ChatMessageTypeAI, choice.Content)
	for _, call := range choice.ToolCalls {
		turn.Parts = append(turn.Parts, call)
	}
	h = append(h, turn)
	for _, call := range choice.ToolCalls {
		result := llms.ToolCallResponse{ToolCallID: call.ID, Content: "ok"}
		h = append(h, llms.MessageContent{Role: llms.ChatMessageTypeTool, Parts: []llms.ContentPart{result}})
	}
	return h
}

func ollamaNeedsNoID(h []api.Message, turn api.Message) []api.Message {
	for range turn.ToolCalls {
		h = append(h, api.Message{Role: "tool", Content: "ok"})
	}
	return h
}

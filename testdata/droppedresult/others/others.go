// Package others has one fault and one correct loop for each of the remaining libraries.
package others

import (
	"encoding/json"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	"github.com/liushuangls/go-anthropic/v2"
	"github.com/ollama/ollama/api"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/tmc/langchaingo/llms"
)

func onBedrock(turn types.Message) (results []types.ContentBlock) {
	for _, block := range turn.Content {
		use, ok := block.(*types.ContentBlockMemberToolUse)
		if !ok {
			continue
		}
		if aws.ToString(use.Value.Name) == "tide" { // want "skipped: .*Bedrock rejects"
			results = append(results, &types.ContentBlockMemberToolResult{Value: types.ToolResultBlock{ToolUseId: use.Value.ToolUseId}})
		}
	}
	return results
}

func onResponses(reply *responses.Response) (input []responses.ResponseInputItemUnionParam) {
	for _, item := range reply.Output {
		if item.Type != "function_call" {
			continue
		}
		call := item.AsFunctionCall()
		if !json.Valid([]byte(call.Arguments)) {
			continue // want "skipped:"
		}
		output := responses.ResponseInputItemFunctionCallOutputParam{CallID: openai.String(call.CallID)}
		input = append(input, responses.ResponseInputItemUnionParam{OfFunctionCallOutput: &output})
	}
	return input
}

func onOllama(h []api.Message, turn api.Message) []api.Message {
	for _, call := range turn.ToolCalls {
		if call.Function.Name != "tide" {
			continue // want "skipped: .*cannot tell"
		}
		h = append(h, api.Message{Role: "tool", Content: "high"})
	}
	return h
}

func onEino(h []*schema.Message, turn *schema.Message) []*schema.Message {
	call := turn.ToolCalls[0] // want "single:"
	return append(h, turn, schema.ToolMessage("high", call.ID))
}

func onLangChain(h []llms.MessageContent, calls []llms.ToolCall) []llms.MessageContent {
	for _, call := range calls {
		if call.FunctionCall == nil {
			continue
		}
		h = append(h, llms.MessageContent{Role: llms.ChatMessageTypeTool, Parts: []llms.ContentPart{llms.ToolCallResponse{ToolCallID: call.ID, Content: "high"}}})
	}
	return h
}

func firstOnOllama(h []api.Message, turn api.Message) []api.Message {
	call := turn.ToolCalls[0] // want "single:"
	return append(h, turn, api.Message{Role: "tool", Content: "ran " + call.Function.Name})
}

func firstOnResponses(reply *responses.Response) responses.ResponseInputItemUnionParam {
	var call responses.ResponseFunctionToolCall
	for _, item := range reply.Output {
		if item.Type == "function_call" {
			call = item.AsFunctionCall()
			break // want "single:"
		}
	}
	return responses.ResponseInputItemUnionParam{OfFunctionCallOutput: &responses.ResponseInputItemFunctionCallOutputParam{CallID: openai.String(call.CallID)}}
}

func onGenkit(turn *ai.Message) (results []*ai.Part) {
	for _, part := range turn.Content {
		if !part.IsToolRequest() {
			continue
		}
		if part.ToolRequest.Name != "tide" {
			continue // want "skipped:"
		}
		results = append(results, ai.NewToolResponsePart(&ai.ToolResponse{Name: part.ToolRequest.Name, Ref: part.ToolRequest.Ref, Output: "high"}))
	}
	return results
}

func onCommunityAnthropic(turn anthropic.MessagesResponse) (results []anthropic.MessageContent) {
	for _, block := range turn.Content {
		if block.Type != anthropic.MessagesContentTypeToolUse {
			continue
		}
		if !json.Valid(block.Input) {
			continue // want "skipped:"
		}
		results = append(results, anthropic.NewToolResultMessageContent(block.ID, "high", false))
	}
	return results
}

// Package bedrock answers calls on the Converse API.
package bedrock

import (
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
)

func outcome(use types.ToolUseBlock) types.ContentBlock {
	return &types.ContentBlockMemberToolResult{Value: types.ToolResultBlock{
		ToolUseId: use.ToolUseId,
		Content:   []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: "high tide at six"}},
	}}
}

func each(in *bedrockruntime.ConverseInput, turn types.Message) {
	in.Messages = append(in.Messages, turn)
	for _, block := range turn.Content {
		if use, ok := block.(*types.ContentBlockMemberToolUse); ok {
			in.Messages = append(in.Messages, types.Message{Role: types.ConversationRoleUser, Content: []types.ContentBlock{outcome(use.Value)}}) // want "loop: .*Bedrock rejects"
		}
	}
}

func together(in *bedrockruntime.ConverseInput, turn types.Message) {
	var results []types.ContentBlock
	for _, block := range turn.Content {
		if use, ok := block.(*types.ContentBlockMemberToolUse); ok {
			results = append(results, outcome(use.Value))
		}
	}
	in.Messages = append(in.Messages, turn, types.Message{Role: types.ConversationRoleUser, Content: results})
}

package converters

import "github.com/anthropics/anthropic-sdk-go"

type step struct{ ID, Tool, Output string }

// Flushed collects the blocks of each message in one shared list.
func Flushed(rounds [][]step) (messages []anthropic.MessageParam) {
	var (
		role   anthropic.MessageParamRole
		blocks []anthropic.ContentBlockParamUnion
	)
	flush := func() {
		messages, blocks = append(messages, anthropic.MessageParam{Role: role, Content: blocks}), nil
	}
	for _, round := range rounds {
		var results []anthropic.ContentBlockParamUnion
		role = anthropic.MessageParamRoleAssistant
		for _, s := range round {
			blocks = append(blocks, anthropic.NewToolUseBlock(s.ID, nil, s.Tool))
			results = append(results, anthropic.NewToolResultBlock(s.ID, s.Output, false))
		}
		flush()
		role, blocks = anthropic.MessageParamRoleUser, results
		flush()
	}
	return messages
}

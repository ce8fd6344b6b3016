package interleavedtext

import "github.com/anthropics/anthropic-sdk-go"

// ExtendBad works for one call; with two, the first note lands ahead of the second result.
func ExtendBad(history []anthropic.MessageParam, turn *anthropic.Message) []anthropic.MessageParam {
	history = append(history, turn.ToParam())
	var blocks []anthropic.ContentBlockParamUnion
	for _, block := range turn.Content {
		if block.Type != "tool_use" {
			continue
		}
		result, note := plan(block.ID, block.Name)
		blocks = append(blocks, result)
		if note != "" {
			blocks = append(blocks, anthropic.NewTextBlock(note)) // want "turnorder/interleaved:"
		}
	}
	if len(blocks) == 0 {
		return history
	}
	return append(history, anthropic.NewUserMessage(blocks...))
}

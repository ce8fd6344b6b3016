// Package messages answers calls with anthropic-sdk-go's beta releases, whose unions have long names.
package messages

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

func constructor(call anthropic.ToolUseBlock, path string) anthropic.ContentBlockParamUnion {
	data, err := os.ReadFile(path)
	if err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true) // want "leak:"
	}
	return anthropic.NewToolResultBlock(call.ID, string(data), false)
}

func literal(call anthropic.ToolUseBlock, path string) anthropic.ContentBlockParamUnion {
	text := "removed"
	err := os.Remove(path)
	if err != nil {
		text = err.Error() // want "leak:"
	}
	return anthropic.ContentBlockParamUnion{OfRequestToolResultBlock: &anthropic.ToolResultBlockParam{
		ToolUseID: call.ID,
		IsError:   anthropic.Bool(err != nil),
		Content:   []anthropic.ToolResultBlockParamContentUnion{{OfRequestTextBlock: &anthropic.TextBlockParam{Text: text}}},
	}}
}

func filledLater(call anthropic.ToolUseBlock, path string) anthropic.ContentBlockParamUnion {
	block := anthropic.ContentBlockParamOfRequestToolResultBlock(call.ID)
	if err := os.Remove(path); err != nil {
		block.OfRequestToolResultBlock.IsError = anthropic.Bool(true)
		block.OfRequestToolResultBlock.Content = []anthropic.ToolResultBlockParamContentUnion{
			{OfRequestTextBlock: &anthropic.TextBlockParam{Text: err.Error()}}, // want "leak:"
		}
	}
	return block
}

func categorised(call anthropic.ToolUseBlock, path string) anthropic.ContentBlockParamUnion {
	if err := os.Remove(path); os.IsNotExist(err) {
		return anthropic.NewToolResultBlock(call.ID, "not_found: no such file", true)
	}
	return anthropic.NewToolResultBlock(call.ID, "removed", false)
}

func userText(err error) anthropic.MessageParam {
	return anthropic.NewUserMessage(anthropic.NewTextBlock("Explain this error: " + err.Error()))
}

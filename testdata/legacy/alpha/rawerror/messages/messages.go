// Package messages answers calls with anthropic-sdk-go's alpha releases, where every field is wrapped in F.
package messages

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

func constructor(call anthropic.ToolUseBlock, path string) anthropic.MessageParam {
	data, err := os.ReadFile(path)
	if err != nil {
		return anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, err.Error(), true)) // want "leak:"
	}
	return anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, string(data), false))
}

func literal(call anthropic.ToolUseBlock, path string) anthropic.ToolResultBlockParam {
	text := "removed"
	err := os.Remove(path)
	if err != nil {
		text = "could not remove it: " + err.Error() // want "leak:"
	}
	return anthropic.ToolResultBlockParam{
		Type:      anthropic.F(anthropic.ToolResultBlockParamTypeToolResult),
		ToolUseID: anthropic.F(call.ID),
		Content:   anthropic.F([]anthropic.ToolResultBlockParamContentUnion{anthropic.NewTextBlock(text)}),
		IsError:   anthropic.F(err != nil),
	}
}

func categorised(call anthropic.ToolUseBlock, path string) anthropic.ToolResultBlockParam {
	if err := os.Remove(path); os.IsNotExist(err) {
		return anthropic.NewToolResultBlock(call.ID, "not_found: no such file", true)
	}
	return anthropic.NewToolResultBlock(call.ID, "removed", false)
}

func userText(err error) anthropic.MessageParam {
	return anthropic.NewUserMessage(anthropic.NewTextBlock("Explain this error: " + err.Error()))
}

// Package messages answers calls with the one release of anthropic-sdk-go that has ContentBlockParamOfToolResult.
package messages

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

func remove(call anthropic.ToolUseBlock, path string) anthropic.ContentBlockParamUnion {
	block := anthropic.ContentBlockParamOfToolResult(call.ID)
	text := "removed"
	switch err := os.Remove(path); {
	case os.IsNotExist(err):
		text = "not_found: no such file"
	case err != nil:
		text = err.Error() // want "leak:"
	}
	block.OfToolResult.Content = []anthropic.ToolResultBlockParamContentUnion{{OfText: &anthropic.TextBlockParam{Text: text}}}
	return block
}

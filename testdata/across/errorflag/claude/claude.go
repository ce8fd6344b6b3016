// Package claude does not import the tools whose failures it sends.
package claude

import (
	"fixtures/across/errorflag/history"

	"github.com/anthropics/anthropic-sdk-go"
)

func Blocks(entries []history.Entry) (blocks []anthropic.ContentBlockParamUnion) {
	for _, e := range entries {
		blocks = append(blocks, anthropic.NewToolResultBlock(e.Call, e.Body, false)) // want "errorflag/lost:"
	}
	return blocks
}

// Package reply has the helpers that other packages share.
package reply

import (
	"errors"
	"io/fs"

	"github.com/mark3labs/mcp-go/mcp"
)

func Failure(err error) *mcp.CallToolResult {
	return mcp.NewToolResultError(err.Error()) // want "rawerror/leak:"
}

func Rejection(err error) *mcp.CallToolResult { return mcp.NewToolResultError(err.Error()) }

func Refusal(text string) *mcp.CallToolResult { return mcp.NewToolResultError(text) }

//toolvet:sink observation
func Record(audit, observation string) {}

//toolvet:sanitizer
func Describe(err error) string {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err.Error()
	}
	return "transient_failure"
}

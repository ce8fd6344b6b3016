// Package members has tools that each turn their own output into a result.
package members

import "github.com/anthropics/anthropic-sdk-go"

type Tool interface {
	Call(input string) string
	Present(id, output string) anthropic.ContentBlockParamUnion
}

func Answer(tool Tool, id, input string) anthropic.ContentBlockParamUnion {
	return tool.Present(id, tool.Call(input))
}

type Echo struct{}

func (Echo) Call(input string) string { return input }

func (Echo) Present(id, output string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, output, false)
}

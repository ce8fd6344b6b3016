// Toolchoiceplugin completes another package's list of tools.
package main

import (
	"github.com/anthropics/anthropic-sdk-go"

	"fixtures/across/toolchoiceplugin/desk"
)

func main() {
	desk.Tools = append(desk.Tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{Name: "book"}})
	desk.Requests()
}

// Toolchoiceadapter makes choices that only take effect in packages that do not import each other.
package main

import (
	"context"

	"fixtures/across/toolchoiceadapter/agent"
	"fixtures/across/toolchoiceadapter/claude"
	"fixtures/across/toolchoiceadapter/llm"
)

func main() {
	ctx := context.Background()
	var provider llm.Provider = claude.Provider{}

	agent.New(provider, llm.Required).Run(ctx) // want "anydefault/forced:" "toolchoice/endless:"
	agent.New(provider, llm.Auto).Run(ctx)

	provider.Chat(ctx, llm.Request{ToolChoice: llm.Required, Budget: 2048})             // want "anydefault/forced:" "toolchoice/thinking:"
	provider.Chat(ctx, llm.Request{ToolChoice: llm.Required, Model: "claude-opus-5-5"}) // want "anydefault/forced:" "toolchoice/model:"
	provider.Chat(ctx, llm.Request{ToolChoice: llm.Required, Model: "claude-opus-5"})   //toolvet:any the reply is parsed
	provider.Chat(ctx, llm.Request{Model: "claude-opus-5-5", Budget: 2048})
}

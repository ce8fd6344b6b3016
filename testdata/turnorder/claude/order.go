// Package claude answers a garden planner's calls on Anthropic.
package claude

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"
)

type (
	history = []anthropic.MessageParam
	blocks  = []anthropic.ContentBlockParamUnion
)

func answer(turn *anthropic.Message) (results blocks) {
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			results = append(results, anthropic.NewToolResultBlock(block.ID, "sown", false))
		}
	}
	return results
}

func forgetsTurn(ctx context.Context, client anthropic.Client, h history) {
	for range 5 {
		turn, _ := client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h})
		h = append(h, anthropic.NewUserMessage(answer(turn)...)) // want "orphan: .*Anthropic rejects"
	}
}

func keepsTurn(ctx context.Context, client anthropic.Client, h history) {
	for range 5 {
		turn, _ := client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h})
		h = append(h, turn.ToParam(), anthropic.NewUserMessage(answer(turn)...))
	}
}

func replaysTextBlocks(h history, turn *anthropic.Message) history {
	var said, results blocks
	for _, block := range turn.Content {
		switch block := block.AsAny().(type) {
		case anthropic.TextBlock:
			said = append(said, anthropic.NewTextBlock(block.Text))
		case anthropic.ToolUseBlock:
			results = append(results, anthropic.NewToolResultBlock(block.ID, "sown", false))
		}
	}
	h = append(h, anthropic.NewAssistantMessage(said...))
	return append(h, anthropic.NewUserMessage(results...)) // want "orphan: .*without its calls"
}

func replaysEachBlock(h history, turn *anthropic.Message) history {
	var said, results blocks
	for _, block := range turn.Content {
		switch block := block.AsAny().(type) {
		case anthropic.TextBlock:
			said = append(said, anthropic.NewTextBlock(block.Text))
		case anthropic.ToolUseBlock:
			said = append(said, anthropic.NewToolUseBlock(block.ID, block.Input, block.Name))
			results = append(results, anthropic.NewToolResultBlock(block.ID, "sown", false))
		}
	}
	return append(h, anthropic.NewAssistantMessage(said...), anthropic.NewUserMessage(results...))
}

func textFirst(call anthropic.ToolUseBlock) anthropic.MessageParam {
	return anthropic.NewUserMessage(
		anthropic.NewTextBlock("Here are the results."), // want "interleaved:"
		anthropic.NewToolResultBlock(call.ID, "sown", false),
	)
}

func textLast(call anthropic.ToolUseBlock) anthropic.MessageParam {
	return anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "sown", false), anthropic.NewTextBlock("Go on."))
}

func startsWithText(turn *anthropic.Message) anthropic.MessageParam {
	content := blocks{anthropic.NewTextBlock("Here are the results.")} // want "interleaved:"
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			content = append(content, anthropic.NewToolResultBlock(block.ID, "sown", false))
		}
	}
	return anthropic.NewUserMessage(content...)
}

func prepends(turn *anthropic.Message, warning string) anthropic.MessageParam {
	results := answer(turn)
	if warning != "" {
		results = append(blocks{anthropic.NewTextBlock(warning)}, results...) // want "interleaved:"
	}
	return anthropic.NewUserMessage(results...)
}

func appends(turn *anthropic.Message, warning string) anthropic.MessageParam {
	return anthropic.NewUserMessage(append(answer(turn), anthropic.NewTextBlock(warning))...)
}

func echoesText(turn *anthropic.Message) (content blocks) {
	for _, block := range turn.Content {
		switch block.Type {
		case "text":
			content = append(content, anthropic.NewTextBlock(block.Text)) // want "interleaved:"
		case "tool_use":
			content = append(content, anthropic.NewToolResultBlock(block.ID, "sown", false))
		}
	}
	return content
}

func messageBetween(h history, turn *anthropic.Message, aside string) history {
	h = append(h, turn.ToParam())
	if aside != "" {
		h = append(h, anthropic.NewUserMessage(anthropic.NewTextBlock(aside))) // want "interleaved:"
	}
	return append(h, anthropic.NewUserMessage(answer(turn)...))
}

type part struct{ Text, CallID, Output string }

func converts(parts []part) (content blocks) {
	for _, p := range parts {
		if p.Text != "" {
			content = append(content, anthropic.NewTextBlock(p.Text))
		}
		if p.CallID != "" {
			content = append(content, anthropic.NewToolResultBlock(p.CallID, p.Output, false))
		}
	}
	return content
}

func wrongIDs(turn *anthropic.Message, call anthropic.ToolUseBlock) blocks {
	return blocks{
		anthropic.NewToolResultBlock(call.Name, "sown", false), // want "id: .*tool's name"
		anthropic.NewToolResultBlock(turn.ID, "sown", false),   // want "id: .*turn.ID"
		anthropic.NewToolResultBlock("sown", call.ID, false),   // want "id: .*swap them"
		anthropic.NewToolResultBlock("", "sown", false),        // want "id: .*no id"
	}
}

// Package converters translates a stored conversation for Anthropic.
package converters

import (
	"github.com/anthropics/anthropic-sdk-go"
)

type Call struct{ ID, Name string }

type Message struct {
	Role, Content, ToolCallID string
	Calls                     []Call
}

func assistant(m Message) anthropic.MessageParam {
	var blocks []anthropic.ContentBlockParamUnion
	for _, call := range m.Calls {
		blocks = append(blocks, anthropic.NewToolUseBlock(call.ID, nil, call.Name))
	}
	return anthropic.NewAssistantMessage(blocks...)
}

func oneForOne(stored []Message) (out []anthropic.MessageParam) {
	for _, m := range stored {
		if m.Role == "assistant" {
			out = append(out, assistant(m))
		}
		if m.Role == "tool" {
			out = append(out, anthropic.NewUserMessage(anthropic.NewToolResultBlock(m.ToolCallID, m.Content, false))) // want "converter: each tool result in stored"
		}
	}
	return out
}

func convert(m Message) anthropic.MessageParam {
	switch m.Role {
	case "assistant":
		return assistant(m)
	case "tool":
		return anthropic.NewUserMessage(anthropic.NewToolResultBlock(m.ToolCallID, m.Content, false))
	}
	return anthropic.NewUserMessage(anthropic.NewTextBlock(m.Content))
}

func mapped(stored []Message) []anthropic.MessageParam {
	out := make([]anthropic.MessageParam, len(stored))
	for i, m := range stored {
		out[i] = convert(m) // want "converter:"
	}
	return out
}

func reminded(stored []Message) (out []anthropic.MessageParam) {
	for _, m := range stored {
		out = append(out, convert(m)) // want "converter:"
	}
	last := &out[len(out)-1]
	last.Content = append(last.Content, anthropic.NewTextBlock("Be brief."))
	return out
}

func flushing(stored []Message) (out []anthropic.MessageParam) {
	var pending []anthropic.ContentBlockParamUnion
	flush := func() {
		if len(pending) > 0 {
			out, pending = append(out, anthropic.NewUserMessage(pending...)), nil
		}
	}
	for _, m := range stored {
		if m.Role == "tool" {
			pending = append(pending, anthropic.NewToolResultBlock(m.ToolCallID, m.Content, false))
			continue
		}
		flush()
		out = append(out, assistant(m))
	}
	flush()
	return out
}

func lookingAhead(stored []Message) (out []anthropic.MessageParam) {
	for i := 0; i < len(stored); i++ {
		if stored[i].Role != "tool" {
			out = append(out, assistant(stored[i]))
			continue
		}
		run := []anthropic.ContentBlockParamUnion{anthropic.NewToolResultBlock(stored[i].ToolCallID, stored[i].Content, false)}
		for i+1 < len(stored) && stored[i+1].Role == "tool" {
			i++
			run = append(run, anthropic.NewToolResultBlock(stored[i].ToolCallID, stored[i].Content, false))
		}
		out = append(out, anthropic.NewUserMessage(run...))
	}
	return out
}

func push(out []anthropic.MessageParam, m anthropic.MessageParam) []anthropic.MessageParam {
	if n := len(out); n > 0 && out[n-1].Role == m.Role {
		out[n-1].Content = append(out[n-1].Content, m.Content...)
		return out
	}
	return append(out, m)
}

func pushing(stored []Message) (out []anthropic.MessageParam) {
	for _, m := range stored {
		out = push(out, convert(m))
	}
	return out
}

// Package variants spells the split in the many ways that agents are written.
package variants

import (
	"context"
	"sync"

	"github.com/anthropics/anthropic-sdk-go"
	"google.golang.org/genai"
)

type (
	history = []anthropic.MessageParam
	result  = anthropic.ContentBlockParamUnion
	call    = anthropic.ToolUseBlock
)

func run(c call) result { return anthropic.NewToolResultBlock(c.ID, "done", false) }

type session struct {
	mu  sync.Mutex
	log history
}

func (s *session) say(blocks ...result) { s.log = append(s.log, anthropic.NewUserMessage(blocks...)) }

func (s *session) throughMethod(calls []call) {
	for _, c := range calls {
		s.say(run(c)) // want "loop:"
	}
}

func (s *session) throughMethodOnce(calls []call) {
	var results []result
	for _, c := range calls {
		results = append(results, run(c))
	}
	s.say(results...)
}

func (s *session) inGoroutines(calls []call) {
	for _, c := range calls {
		go func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.log = append(s.log, anthropic.NewUserMessage(run(c))) // want "loop:"
		}()
	}
}

func fromChannel(h history, calls []call) history {
	results := make(chan result)
	for _, c := range calls {
		go func() { results <- run(c) }()
	}
	for range calls {
		h = append(h, anthropic.NewUserMessage(<-results)) // want "loop:"
	}
	return h
}

func inSlots(h history, calls []call) history {
	messages := make(history, len(calls))
	for i := range calls {
		messages[i] = anthropic.NewUserMessage(run(calls[i])) // want "loop:"
	}
	return append(h, messages...)
}

func byID(h history, texts map[string]string) history {
	for id, text := range texts {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(id, text, false))) // want "loop:"
	}
	return h
}

func turnRepeated(h history, turn *anthropic.Message) history {
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			h = append(h, turn.ToParam())
			h = append(h, anthropic.NewUserMessage(run(block.AsToolUse()))) // want "loop:"
		}
	}
	return h
}

func failuresApart(h history, calls []call) history {
	var results []result
	for _, c := range calls {
		if c.Name == "" {
			h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(c.ID, "not_found", true))) // want "loop:"
			continue
		}
		results = append(results, run(c))
	}
	return append(h, anthropic.NewUserMessage(results...))
}

func twoGroups(h history, calls []call) history {
	var reads, writes []result
	for _, c := range calls {
		if c.Name == "read" {
			reads = append(reads, run(c))
		} else {
			writes = append(writes, run(c))
		}
	}
	h = append(h, anthropic.NewUserMessage(reads...))
	return append(h, anthropic.NewUserMessage(writes...)) // want "sequence:"
}

func reply(ctx context.Context, chat *genai.Chat, c *genai.FunctionCall) {
	chat.Send(ctx, genai.NewPartFromFunctionResponse(c.Name, nil))
}

func sendsInHelper(ctx context.Context, chat *genai.Chat, turn *genai.GenerateContentResponse) {
	for _, c := range turn.FunctionCalls() {
		reply(ctx, chat, c) // want "send:"
	}
}

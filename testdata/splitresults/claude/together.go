package claude

import (
	"context"
	"sync"

	"github.com/anthropics/anthropic-sdk-go"
)

func (d *desk) agentLoop(ctx context.Context, questions []string) error {
	for _, question := range questions {
		d.say(anthropic.NewTextBlock(question))
		reply, err := d.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: d.log})
		if err != nil {
			return err
		}
		d.log = append(d.log, reply.ToParam())
		var results []anthropic.ContentBlockParamUnion
		for _, block := range reply.Content {
			if block.Type == "tool_use" {
				results = append(results, result(block.AsToolUse()))
			}
		}
		d.say(results...)
	}
	return nil
}

func slots(h history, calls []anthropic.ToolUseBlock) history {
	results := make([]anthropic.ContentBlockParamUnion, len(calls))
	var wg sync.WaitGroup
	for i, call := range calls {
		wg.Go(func() { results[i] = result(call) })
	}
	wg.Wait()
	return append(h, anthropic.NewUserMessage(results...))
}

func examples(calls []anthropic.ToolUseBlock) (h history) {
	for _, call := range calls {
		h = append(h, anthropic.NewAssistantMessage(anthropic.NewToolUseBlock(call.ID, call.Input, call.Name)))
		h = append(h, anthropic.NewUserMessage(result(call)))
	}
	return h
}

func batches(h history, turns [][]anthropic.ToolUseBlock) history {
	for _, calls := range turns {
		h = append(h, anthropic.NewUserMessage(gather(calls)...))
	}
	return h
}

func eitherOutcome(h history, call anthropic.ToolUseBlock) history {
	place, err := shelf(call.Name)
	if err != nil {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "not_found", true)))
	}
	if place != "" {
		h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, place, false)))
	}
	return h
}

func twoTurns(h history, first, second *anthropic.Message, a, b anthropic.ToolUseBlock) history {
	h = append(h, first.ToParam(), anthropic.NewUserMessage(result(a)))
	return append(h, second.ToParam(), anthropic.NewUserMessage(result(b)))
}

func growsOneMessage(h history, calls []anthropic.ToolUseBlock) history {
	m := anthropic.NewUserMessage()
	for _, call := range calls {
		m.Content = append(m.Content, result(call))
	}
	return append(h, m)
}

func mergedAfterwards(h history, calls []anthropic.ToolUseBlock) history {
	for _, call := range calls {
		h = append(h, anthropic.NewUserMessage(result(call)))
	}
	return coalesce(h)
}

func coalesce(h history) (out history) {
	for _, m := range h {
		if n := len(out); n > 0 && out[n-1].Role == m.Role {
			out[n-1].Content = append(out[n-1].Content, m.Content...)
			continue
		}
		out = append(out, m)
	}
	return out
}

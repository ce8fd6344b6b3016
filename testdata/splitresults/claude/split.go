// Package claude answers a library desk's calls on Anthropic's SDK.
package claude

import (
	"context"
	"strconv"
	"sync"

	"github.com/anthropics/anthropic-sdk-go"
)

type history = []anthropic.MessageParam

func shelf(title string) (string, error) { return strconv.Unquote(title) }

func result(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	place, err := shelf(string(call.Input))
	if err != nil {
		return anthropic.NewToolResultBlock(call.ID, "not_found", true)
	}
	return anthropic.NewToolResultBlock(call.ID, place, false)
}

func perBlock(h history, turn *anthropic.Message) history {
	h = append(h, turn.ToParam())
	for _, block := range turn.Content {
		switch call := block.AsAny().(type) {
		case anthropic.ToolUseBlock:
			h = append(h, anthropic.NewUserMessage(anthropic.NewToolResultBlock(call.ID, "aisle 4", false))) // want "loop: .*each of turn.Content .* stop calling tools in parallel"
		}
	}
	return h
}

func byIndex(h history, calls []anthropic.ToolUseBlock) history {
	for i := 0; i < len(calls); i++ {
		blocks := []anthropic.ContentBlockParamUnion{result(calls[i])}
		m := anthropic.MessageParam{Role: anthropic.MessageParamRoleUser, Content: blocks}
		h = append(h, m) // want "loop:"
	}
	return h
}

func gather(calls []anthropic.ToolUseBlock) []anthropic.ContentBlockParamUnion {
	var results []anthropic.ContentBlockParamUnion
	for _, call := range calls {
		results = append(results, result(call))
	}
	return results
}

func gatheredThenSplit(h history, calls []anthropic.ToolUseBlock) history {
	for _, r := range gather(calls) {
		h = append(h, anthropic.NewUserMessage(r)) // want "loop:"
	}
	return h
}

func appendedTooEarly(h history, calls []anthropic.ToolUseBlock) history {
	var results []anthropic.ContentBlockParamUnion
	for _, call := range calls {
		results = append(results, result(call))
		h = append(h, anthropic.NewUserMessage(results...)) // want "loop:"
	}
	return h
}

type desk struct {
	client anthropic.Client
	log    history
}

func (d *desk) say(blocks ...anthropic.ContentBlockParamUnion) {
	d.log = append(d.log, anthropic.NewUserMessage(blocks...))
}

func (d *desk) throughMethod(calls []anthropic.ToolUseBlock) {
	for _, call := range calls {
		d.say(result(call)) // want "loop:"
	}
}

func concurrently(h history, calls []anthropic.ToolUseBlock) history {
	var mu sync.Mutex
	var wg sync.WaitGroup
	for _, call := range calls {
		wg.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			h = append(h, anthropic.NewUserMessage(result(call))) // want "loop:"
		})
	}
	wg.Wait()
	return h
}

func twoInARow(h history, a, b anthropic.ToolUseBlock) history {
	h = append(h, anthropic.NewUserMessage(result(a)))
	h = append(h, anthropic.NewUserMessage(result(b))) // want "sequence:"
	return h
}

func twoInOneAppend(h history, first, second string) history {
	return append(h,
		anthropic.NewUserMessage(anthropic.NewToolResultBlock(first, "aisle 1", false)),
		anthropic.NewUserMessage(anthropic.NewToolResultBlock(second, "aisle 2", false)), // want "sequence:"
	)
}

func refusalsApart(h history, allowed, refused []anthropic.ToolUseBlock) history {
	h = append(h, anthropic.NewUserMessage(gather(allowed)...))
	if len(refused) > 0 {
		h = append(h, anthropic.NewUserMessage(gather(refused)...)) // want "sequence:"
	}
	return h
}

func (d *desk) requestEach(ctx context.Context, h history, calls []anthropic.ToolUseBlock) error {
	for _, call := range calls {
		h = append(h, anthropic.NewUserMessage(result(call)))
		reply, err := d.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h}) // want "send: .*400"
		if err != nil {
			return err
		}
		h = append(h, reply.ToParam())
	}
	return nil
}

func beta(h []anthropic.BetaMessageParam, calls []anthropic.BetaToolUseBlock) []anthropic.BetaMessageParam {
	for _, call := range calls {
		h = append(h, anthropic.NewBetaUserMessage(anthropic.NewBetaToolResultBlock(call.ID, "aisle 4", false))) // want "loop:"
	}
	return h
}

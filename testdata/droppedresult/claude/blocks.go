// Package claude picks calls out of Anthropic's mixed content.
package claude

import (
	"context"
	"encoding/json"
	"strconv"
	"sync"

	"github.com/anthropics/anthropic-sdk-go"
	"golang.org/x/sync/errgroup"
)

type history = []anthropic.MessageParam

type tutor struct {
	client anthropic.Client
	log    history
}

func grade(input json.RawMessage) (string, error) { return strconv.Unquote(string(input)) }

func (t *tutor) ask(ctx context.Context, h history, results ...anthropic.ContentBlockParamUnion) error {
	_, err := t.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: append(h, anthropic.NewUserMessage(results...))})
	return err
}

func otherBlocks(turn *anthropic.Message) (results []anthropic.ContentBlockParamUnion) {
	for _, block := range turn.Content {
		if block.Text != "" {
			continue
		}
		switch call := block.AsAny().(type) {
		case anthropic.ThinkingBlock:
			continue
		case anthropic.ToolUseBlock:
			results = append(results, anthropic.NewToolResultBlock(call.ID, "B+", false))
		}
	}
	return results
}

func skipsFailures(turn *anthropic.Message) (results []anthropic.ContentBlockParamUnion) {
	for _, block := range turn.Content {
		if block.Type != "tool_use" {
			continue
		}
		mark, err := grade(block.Input)
		if err != nil {
			continue // want "skipped: .*Anthropic rejects"
		}
		results = append(results, anthropic.NewToolResultBlock(block.ID, mark, false))
	}
	return results
}

func inGoroutines(calls []anthropic.ToolUseBlock) []anthropic.ContentBlockParamUnion {
	results := make([]anthropic.ContentBlockParamUnion, len(calls))
	var wg sync.WaitGroup
	for i, call := range calls {
		wg.Go(func() {
			mark, err := grade(call.Input)
			if err != nil {
				return // want "skipped:"
			}
			results[i] = anthropic.NewToolResultBlock(call.ID, mark, false)
		})
	}
	wg.Wait()
	return results
}

func inGroup(calls []anthropic.ToolUseBlock) ([]anthropic.ContentBlockParamUnion, error) {
	results := make([]anthropic.ContentBlockParamUnion, len(calls))
	var group errgroup.Group
	for i, call := range calls {
		group.Go(func() error {
			mark, err := grade(call.Input)
			if err != nil {
				return err
			}
			results[i] = anthropic.NewToolResultBlock(call.ID, mark, false)
			return nil
		})
	}
	return results, group.Wait()
}

func (t *tutor) stopsAtFirst(ctx context.Context, h history, turn *anthropic.Message) error {
	var call anthropic.ToolUseBlock
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			call = block.AsToolUse()
			break // want "single:"
		}
	}
	return t.ask(ctx, append(h, turn.ToParam()), anthropic.NewToolResultBlock(call.ID, "B+", false))
}

func (t *tutor) answersOneAndLeaves(ctx context.Context, h history, turn *anthropic.Message) error {
	var results []anthropic.ContentBlockParamUnion
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			results = append(results, anthropic.NewToolResultBlock(block.ID, "B+", false))
			break // want "single:"
		}
	}
	return t.ask(ctx, append(h, turn.ToParam()), results...)
}

func (t *tutor) lastWins(ctx context.Context, h history, turn *anthropic.Message) error {
	var call *anthropic.ToolUseBlock
	for _, block := range turn.Content {
		if use, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
			call = &use // want "single:"
		}
	}
	return t.ask(ctx, append(h, turn.ToParam()), anthropic.NewToolResultBlock(call.ID, "B+", false))
}

func (t *tutor) resultOverwritten(ctx context.Context, h history, turn *anthropic.Message) error {
	var result anthropic.ContentBlockParamUnion
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			result = anthropic.NewToolResultBlock(block.ID, "B+", false) // want "single:"
		}
	}
	return t.ask(ctx, append(h, turn.ToParam()), result)
}

func firstCall(turn *anthropic.Message) (anthropic.ToolUseBlock, bool) {
	for _, block := range turn.Content {
		if call, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
			return call, true // want "single:"
		}
	}
	return anthropic.ToolUseBlock{}, false
}

func (t *tutor) helperPicksFirst(ctx context.Context, h history, turn *anthropic.Message) error {
	call, _ := firstCall(turn)
	return t.ask(ctx, append(h, turn.ToParam()), anthropic.NewToolResultBlock(call.ID, "B+", false))
}

func (t *tutor) replaysOnlyThatCall(ctx context.Context, h history, turn *anthropic.Message) error {
	var call anthropic.ToolUseBlock
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			call = block.AsToolUse()
			break
		}
	}
	h = append(h, anthropic.NewAssistantMessage(anthropic.NewToolUseBlock(call.ID, call.Input, call.Name)))
	return t.ask(ctx, h, anthropic.NewToolResultBlock(call.ID, "B+", false))
}

func (t *tutor) finishingTool(ctx context.Context, turn *anthropic.Message) error {
	t.log = append(t.log, turn.ToParam())
	var results []anthropic.ContentBlockParamUnion
	for _, block := range turn.Content {
		if block.Type != "tool_use" {
			continue
		}
		if block.Name == "end_lesson" {
			return nil // want "abandoned:"
		}
		results = append(results, anthropic.NewToolResultBlock(block.ID, "B+", false))
	}
	t.log = append(t.log, anthropic.NewUserMessage(results...))
	return t.ask(ctx, t.log)
}

func (t *tutor) storesTurnAfterwards(turn *anthropic.Message) error {
	var results []anthropic.ContentBlockParamUnion
	for _, block := range turn.Content {
		if block.Type != "tool_use" {
			continue
		}
		mark, err := grade(block.Input)
		if err != nil {
			return err
		}
		results = append(results, anthropic.NewToolResultBlock(block.ID, mark, false))
	}
	t.log = append(t.log, turn.ToParam(), anthropic.NewUserMessage(results...))
	return nil
}

// Package endless has agent loops that force a call, and wait for a turn without one or not.
package endless

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/anthropics/anthropic-sdk-go"
)

type choice = anthropic.ToolChoiceUnionParam

var errTooLong = errors.New("too many turns")

func answers(reply *anthropic.Message) (results []anthropic.ContentBlockParamUnion) {
	for _, block := range reply.Content {
		if use, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
			results = append(results, anthropic.NewToolResultBlock(use.ID, "done", false))
		}
	}
	return results
}

func byStopReason(ctx context.Context, client anthropic.Client, history []anthropic.MessageParam) (*anthropic.Message, error) {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{
			Messages: history,
			//toolvet:any answers come from tools
			ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}, // want "endless:"
		})
		if err != nil {
			return nil, err
		}
		if reply.StopReason != anthropic.StopReasonToolUse {
			return reply, nil
		}
		history = append(history, reply.ToParam(), anthropic.NewUserMessage(answers(reply)...))
	}
}

func bySwitch(ctx context.Context, client anthropic.Client, params anthropic.MessageNewParams) (string, error) {
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("search") // want "endless:"
	for turn := 0; turn < 10; turn++ {
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		reply, err := client.Messages.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("turn %d: %w", turn, err)
		}
		switch reply.StopReason {
		case anthropic.StopReasonEndTurn, anthropic.StopReasonStopSequence:
			return reply.Content[0].Text, nil
		case anthropic.StopReasonToolUse:
			params.Messages = append(params.Messages, reply.ToParam(), anthropic.NewUserMessage(answers(reply)...))
		default:
			return "", fmt.Errorf("stopped by %s", reply.StopReason)
		}
	}
	return "", errTooLong
}

func byTypeSwitch(client anthropic.Client, history []anthropic.MessageParam) {
	for {
		reply, err := client.Messages.New(context.TODO(), anthropic.MessageNewParams{Messages: history, ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
		if err != nil {
			log.Fatal(err)
		}
		history = append(history, reply.ToParam())
		results := []anthropic.ContentBlockParamUnion{}
		for _, block := range reply.Content {
			switch variant := block.AsAny().(type) {
			case anthropic.TextBlock:
				fmt.Println(variant.Text)
			case anthropic.ToolUseBlock:
				results = append(results, anthropic.NewToolResultBlock(variant.ID, "done", false))
			}
		}
		if len(results) == 0 {
			break
		}
		history = append(history, anthropic.NewUserMessage(results...))
	}
}

func byFlag(ctx context.Context, client anthropic.Client, params anthropic.MessageNewParams) error {
	params.ToolChoice.OfAny = &anthropic.ToolChoiceAnyParam{} // want "endless:"
	for {
		reply, err := client.Messages.New(ctx, params)
		if err != nil {
			return err
		}
		called := false
		for _, block := range reply.Content {
			if block.Type == "tool_use" {
				called = true
			}
		}
		if !called {
			return nil
		}
	}
}

func byCount(ctx context.Context, client anthropic.Client) error {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
		if err != nil {
			return err
		}
		calls := 0
		for _, block := range reply.Content {
			if block.Type != "tool_use" {
				continue
			}
			calls++
		}
		if calls == 0 {
			return nil
		}
	}
}

func byCondition(ctx context.Context, client anthropic.Client) (*anthropic.Message, error) {
	params := anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}} // want "endless:"
	reply, err := client.Messages.New(ctx, params)
	for err == nil && reply.StopReason == anthropic.StopReasonToolUse {
		params.Messages = append(params.Messages, reply.ToParam(), anthropic.NewUserMessage(answers(reply)...))
		reply, err = client.Messages.New(ctx, params)
	}
	return reply, err
}

func firstRequestOnly(ctx context.Context, client anthropic.Client) (*anthropic.Message, error) {
	reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}})
	for err == nil && reply.StopReason == anthropic.StopReasonToolUse {
		reply, err = client.Messages.New(ctx, anthropic.MessageNewParams{})
	}
	return reply, err
}

func streamed(ctx context.Context, client anthropic.Client) error {
	for {
		stream := client.Messages.NewStreaming(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
		var reply anthropic.Message
		for stream.Next() {
			if err := reply.Accumulate(stream.Current()); err != nil {
				return err
			}
		}
		if stream.Err() != nil {
			return stream.Err()
		}
		if len(answers(&reply)) == 0 {
			return nil
		}
	}
}

func recursive(ctx context.Context, client anthropic.Client, history []anthropic.MessageParam) (*anthropic.Message, error) {
	reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{Messages: history, ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
	if err != nil {
		return nil, err
	}
	if reply.StopReason != anthropic.StopReasonToolUse {
		return reply, nil
	}
	return recursive(ctx, client, append(history, reply.ToParam(), anthropic.NewUserMessage(answers(reply)...)))
}

type console struct {
	client anthropic.Client
	input  *bufio.Scanner
}

func (c *console) infer(ctx context.Context, history []anthropic.MessageParam) (*anthropic.Message, error) {
	return c.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: history, ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
}

// The user is asked again only after a turn without calls.
func (c *console) run(ctx context.Context) error {
	var history []anthropic.MessageParam
	usersTurn := true
	for {
		if usersTurn {
			if !c.input.Scan() {
				break
			}
			history = append(history, anthropic.NewUserMessage(anthropic.NewTextBlock(c.input.Text())))
		}
		reply, err := c.infer(ctx, history)
		if err != nil {
			return err
		}
		history = append(history, reply.ToParam())
		results := answers(reply)
		if len(results) == 0 {
			usersTurn = true
			continue
		}
		usersTurn = false
		history = append(history, anthropic.NewUserMessage(results...))
	}
	return nil
}

func eachLine(ctx context.Context, client anthropic.Client, input *bufio.Scanner) error {
	for input.Scan() {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("classify")})
		if err != nil {
			return err
		}
		if len(answers(reply)) == 0 {
			break
		}
	}
	return nil
}

func eachItem(ctx context.Context, client anthropic.Client, tickets []string) error {
	for i := 0; i < len(tickets); i++ {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{
			Messages:   []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(tickets[i]))},
			ToolChoice: anthropic.ToolChoiceParamOfTool("classify"),
		})
		if err != nil {
			return err
		}
		if reply.StopReason != anthropic.StopReasonToolUse {
			return nil
		}
	}
	return nil
}

func firstTurnOnly(ctx context.Context, client anthropic.Client) error {
	for turn := range 10 {
		var params anthropic.MessageNewParams
		if turn == 0 {
			params.ToolChoice = choice{OfAny: &anthropic.ToolChoiceAnyParam{}}
		}
		reply, err := client.Messages.New(ctx, params)
		if err != nil || reply.StopReason != anthropic.StopReasonToolUse {
			return err
		}
	}
	return errTooLong
}

func relaxed(ctx context.Context, client anthropic.Client) error {
	next := choice{OfAny: &anthropic.ToolChoiceAnyParam{}}
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: next})
		if err != nil || reply.StopReason != anthropic.StopReasonToolUse {
			return err
		}
		next = choice{}
	}
}

func cleared(ctx context.Context, client anthropic.Client) error {
	params := anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}
	for {
		reply, err := client.Messages.New(ctx, params)
		if err != nil || reply.StopReason != anthropic.StopReasonToolUse {
			return err
		}
		params.ToolChoice.OfAny = nil
	}
}

func withFinalTool(ctx context.Context, client anthropic.Client) (json.RawMessage, error) {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}})
		if err != nil {
			return nil, err
		}
		if reply.StopReason != anthropic.StopReasonToolUse {
			return nil, nil
		}
		for _, block := range reply.Content {
			if block.Name == "finish" {
				return block.Input, nil
			}
		}
	}
}

func runner(ctx context.Context, client anthropic.Client, tools []anthropic.BetaTool) (*anthropic.BetaMessage, error) {
	return client.Beta.Messages.NewToolRunner(tools, anthropic.BetaToolRunnerParams{BetaMessageNewParams: anthropic.BetaMessageNewParams{
		ToolChoice: anthropic.BetaToolChoiceUnionParam{OfAny: &anthropic.BetaToolChoiceAnyParam{}}, // want "endless:"
	}}).RunToCompletion(ctx)
}

func steeredRunner(ctx context.Context, client anthropic.Client, tools []anthropic.BetaTool) (*anthropic.BetaMessage, error) {
	r := client.Beta.Messages.NewToolRunner(tools, anthropic.BetaToolRunnerParams{BetaMessageNewParams: anthropic.BetaMessageNewParams{
		ToolChoice: anthropic.BetaToolChoiceUnionParam{OfAny: &anthropic.BetaToolChoiceAnyParam{}},
	}})
	if _, err := r.NextMessage(ctx); err != nil {
		return nil, err
	}
	r.Params.ToolChoice = anthropic.BetaToolChoiceUnionParam{}
	return r.RunToCompletion(ctx)
}

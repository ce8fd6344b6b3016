package chat

import (
	"context"

	"github.com/openai/openai-go/v3"
)

type desk struct {
	client openai.Client
	log    history
}

func (d *desk) ask(ctx context.Context) (turn, error) {
	reply, err := d.client.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{Messages: d.log})
	if err != nil {
		return turn{}, err
	}
	return reply.Choices[0].Message, nil
}

func (d *desk) askAndRecord(ctx context.Context) (turn, error) {
	t, err := d.ask(ctx)
	d.log = append(d.log, t.ToParam())
	return t, err
}

func (d *desk) forgetsTurn(ctx context.Context, req openai.ChatCompletionNewParams) {
	for range 5 {
		reply, _ := d.client.Chat.Completions.New(ctx, req)
		for _, c := range reply.Choices[0].Message.ToolCalls {
			req.Messages = append(req.Messages, openai.ToolMessage(lookUp(c), c.ID)) // want "orphan: .*no assistant turn; OpenAI rejects"
		}
	}
}

func (d *desk) forgetsTurnOfHelper(ctx context.Context) {
	t, _ := d.ask(ctx)
	for _, c := range t.ToolCalls {
		d.log = append(d.log, openai.ToolMessage(lookUp(c), c.ID)) // want "orphan:"
	}
}

func (d *desk) helperRecordsTurn(ctx context.Context) {
	t, _ := d.askAndRecord(ctx)
	for _, c := range t.ToolCalls {
		d.log = append(d.log, openai.ToolMessage(lookUp(c), c.ID))
	}
}

func (d *desk) answerAll(calls []call) {
	for _, c := range calls {
		d.log = append(d.log, openai.ToolMessage(lookUp(c), c.ID))
	}
}

func (d *desk) forgetsTurnBeforeHelper(ctx context.Context) {
	t, _ := d.ask(ctx)
	d.answerAll(t.ToolCalls) // want "orphan:"
}

func replaysText(h history, t turn) history {
	h = append(h, openai.AssistantMessage(t.Content))
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID)) // want "orphan: .*without its calls"
	}
	return h
}

func addsCallsToText(h history, t turn) history {
	replay := openai.AssistantMessage(t.Content)
	replay.OfAssistant.ToolCalls = t.ToParam().OfAssistant.ToolCalls
	h = append(h, replay)
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID))
	}
	return h
}

func turnComesLast(h history, t turn) history {
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID)) // want "orphan: .*before the assistant turn"
	}
	return append(h, t.ToParam())
}

func gathersFirst(h history, t turn) history {
	var results history
	for _, c := range t.ToolCalls {
		results = append(results, openai.ToolMessage(lookUp(c), c.ID))
	}
	return append(append(h, t.ToParam()), results...)
}

func turnOnlyWithText(h history, t turn) history {
	if t.Content != "" {
		h = append(h, t.ToParam())
	}
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID)) // want "orphan: .*no text"
	}
	return h
}

func turnWithTextOrCalls(h history, t turn) history {
	if t.Content != "" || len(t.ToolCalls) > 0 {
		h = append(h, t.ToParam())
	}
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID))
	}
	return h
}

func (d *desk) startsAfresh(ctx context.Context, question string, c call) {
	d.client.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{Messages: history{
		openai.UserMessage(question),
		openai.ToolMessage(lookUp(c), c.ID), // want "orphan:"
	}})
}

func noteBeforeResults(h history, t turn) history {
	h = append(h, t.ToParam(), openai.SystemMessage("Be brief.")) // want "interleaved: .*OpenAI rejects"
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID))
	}
	return h
}

func noteAfterEachResult(h history, t turn) history {
	h = append(h, t.ToParam())
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID))
		if c.Function.Name == "scan_cover" {
			h = append(h, openai.UserMessage("The cover is attached.")) // want "interleaved:"
		}
	}
	return h
}

func notesAroundTheTurn(h history, t turn) history {
	h = append(h, openai.SystemMessage("Be brief."), t.ToParam())
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), c.ID))
	}
	return append(h, openai.UserMessage("Go on."))
}

func textOrResults(h history, t turn, plain bool) history {
	h = append(h, t.ToParam())
	for _, c := range t.ToolCalls {
		if plain {
			h = append(h, openai.UserMessage(lookUp(c)))
			continue
		}
		h = append(h, openai.ToolMessage(lookUp(c), c.ID))
	}
	return h
}

type storedMessage struct{ Role, Text, CallID string }

func convertsWithoutCalls(stored []storedMessage) (h history) {
	for _, m := range stored {
		switch m.Role {
		case "assistant":
			h = append(h, openai.AssistantMessage(m.Text))
		case "tool":
			h = append(h, openai.ToolMessage(m.Text, m.CallID)) // want "orphan: .*without its calls"
		default:
			h = append(h, openai.UserMessage(m.Text))
		}
	}
	return h
}

type storedTurn struct {
	Role, Text, CallID string
	Original           *turn
}

func convertsWithCalls(stored []storedTurn) (h history) {
	for _, m := range stored {
		switch {
		case m.Original != nil:
			h = append(h, m.Original.ToParam())
		case m.Role == "assistant":
			h = append(h, openai.AssistantMessage(m.Text))
		case m.Role == "tool":
			h = append(h, openai.ToolMessage(m.Text, m.CallID))
		}
	}
	return h
}

package chat

import (
	"context"
	"errors"
	"slices"

	"github.com/openai/openai-go/v3"
)

func (d *desk) leavesCallOutToo(ctx context.Context, h history, t turn) error {
	var kept []call
	var results history
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			continue
		}
		kept = append(kept, c)
		results = append(results, openai.ToolMessage(out, c.ID))
	}
	t.ToolCalls = kept
	return d.ask(ctx, append(append(h, t.ToParam()), results...))
}

func (d *desk) givesUp(ctx context.Context, t turn) error {
	h := history{t.ToParam()}
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			return err
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return d.ask(ctx, h)
}

func (d *desk) finishes(ctx context.Context, t turn) error {
	h, done := history{t.ToParam()}, false
	var failure error
	for _, c := range t.ToolCalls {
		if c.Function.Name == "goodbye" {
			done = true
			continue
		}
		out, err := track(c)
		if err != nil {
			failure = err
			break
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	if failure != nil {
		return failure
	}
	if done {
		return nil
	}
	return d.ask(ctx, h)
}

func (d *desk) rollsBack(t turn) error {
	mark := len(d.log)
	d.log = append(d.log, t.ToParam())
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			d.log = d.log[:mark]
			return err
		}
		d.log = append(d.log, openai.ToolMessage(out, c.ID))
	}
	return nil
}

func (d *desk) commitsAtTheEnd(t turn) error {
	h := append(slices.Clone(d.log), t.ToParam())
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			return err
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	d.log = h
	return nil
}

func calleeNeverFails(h history, t turn) history {
	for _, c := range t.ToolCalls {
		out, err := neverFails(c)
		if err != nil {
			continue
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return h
}

func (d *desk) repeatsSelection(h history, t turn) history {
	var known []call
	for _, c := range t.ToolCalls {
		if d.tools[c.Function.Name] != nil {
			known = append(known, c)
		}
	}
	for _, c := range known {
		tool := d.tools[c.Function.Name]
		if tool == nil {
			continue
		}
		h = append(h, openai.ToolMessage(tool(c.Function.Arguments), c.ID))
	}
	return h
}

func (d *desk) textMode(t turn) {
	for _, c := range t.ToolCalls {
		if d.plain {
			d.log = append(d.log, openai.UserMessage("Observation: sent"))
		} else {
			d.log = append(d.log, openai.ToolMessage("sent", c.ID))
		}
	}
}

func extracts(t turn) (string, error) { return track(t.ToolCalls[0]) }

func (d *desk) keepsOnlyFirst(ctx context.Context, h history, t turn) error {
	t.ToolCalls = t.ToolCalls[:1]
	return d.ask(ctx, append(h, t.ToParam(), openai.ToolMessage("sent", t.ToolCalls[0].ID)))
}

func (d *desk) insistsOnOne(ctx context.Context, h history, t turn) error {
	if len(t.ToolCalls) != 1 {
		return errors.New("one call was expected")
	}
	return d.ask(ctx, append(h, t.ToParam(), openai.ToolMessage("sent", t.ToolCalls[0].ID)))
}

func drainsQueue(h history, queue []call) history {
	for len(queue) > 0 {
		h, queue = append(h, openai.ToolMessage("sent", queue[0].ID)), queue[1:]
	}
	return h
}

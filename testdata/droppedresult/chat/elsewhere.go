package chat

import (
	"context"
	"strings"

	"github.com/openai/openai-go/v3"
)

func (d *desk) blankID(ctx context.Context, t turn) error {
	h := history{t.ToParam()}
	for _, c := range t.ToolCalls {
		id := strings.TrimSpace(c.ID)
		if id == "" {
			continue
		}
		h = append(h, openai.ToolMessage("in transit", id))
	}
	return d.ask(ctx, h)
}

type (
	progress struct{ Done bool }
	route    struct{ External, Paused bool }
)

func (d *desk) resumes(ctx context.Context, t turn, record map[string]progress, routes map[string]route) error {
	h := history{t.ToParam()}
	for _, c := range t.ToolCalls {
		if record[c.ID].Done {
			continue
		}
		if routes[c.Function.Name].External {
			continue
		}
		if routes[c.Function.Name].Paused {
			continue // want "skipped:"
		}
		h = append(h, openai.ToolMessage("in transit", c.ID))
	}
	return d.ask(ctx, h)
}

func (d *desk) inGroups(ctx context.Context, t turn) error {
	d.log = append(d.log, t.ToParam())
	for start := 0; start < len(t.ToolCalls); {
		if first := t.ToolCalls[start]; first.Function.Name == "login" {
			d.log = append(d.log, openai.ToolMessage("signed in", first.ID))
			start++
			continue
		}
		end := min(start+4, len(t.ToolCalls))
		for _, c := range t.ToolCalls[start:end] {
			d.log = append(d.log, openai.ToolMessage("in transit", c.ID))
		}
		start = end
	}
	return d.ask(ctx, d.log)
}

func (d *desk) approve(c call, run func()) {
	if c.Function.Name == "refund" {
		d.log = append(d.log, openai.ToolMessage("permission_denied", c.ID))
		return
	}
	run()
}

func (d *desk) byCallback(ctx context.Context, t turn) error {
	d.log = append(d.log, t.ToParam())
	for _, c := range t.ToolCalls {
		run := func() { d.log = append(d.log, openai.ToolMessage("in transit", c.ID)) }
		if d.plain {
			run = func() { d.log = append(d.log, openai.ToolMessage("sent", c.ID)) }
		}
		d.approve(c, run)
	}
	return d.ask(ctx, d.log)
}

type entry struct {
	Role, Text string
	ToolCalls  []call
}

// restore finds the id of a stored result in the one call that its entry keeps.
func (d *desk) restore(ctx context.Context, stored []entry) error {
	var h history
	for _, e := range stored {
		if e.Role == "tool" {
			for _, c := range e.ToolCalls {
				h = append(h, openai.ToolMessage(e.Text, c.ID))
				break
			}
		}
	}
	return d.ask(ctx, h)
}

func partition(calls []call) (groups [][]call) {
	var current []call
	for _, c := range calls {
		if c.Function.Name == "track" {
			current = append(current, c)
		} else {
			groups, current = append(groups, current), []call{c}
		}
	}
	return append(groups, current)
}

func (d *desk) byGroup(ctx context.Context, t turn) error {
	h := history{t.ToParam()}
	for _, group := range partition(t.ToolCalls) {
		for _, c := range group {
			h = append(h, openai.ToolMessage("in transit", c.ID))
		}
	}
	return d.ask(ctx, h)
}

func (d *desk) cancelled(ctx context.Context, t turn) error {
	h := history{t.ToParam()}
	for _, c := range t.ToolCalls {
		if ctx.Err() != nil {
			break
		}
		h = append(h, openai.ToolMessage("in transit", c.ID))
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return d.ask(ctx, h)
}

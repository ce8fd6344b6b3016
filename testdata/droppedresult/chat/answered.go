package chat

import (
	"context"
	"slices"

	"github.com/openai/openai-go/v3"
)

func (d *desk) answersBeforeSkipping(ctx context.Context, h history, t turn) error {
	h = append(h, t.ToParam())
	for _, c := range t.ToolCalls {
		if c.Type != "function" || c.ID == "" {
			continue
		}
		out, err := track(c)
		if err != nil {
			h = append(h, openai.ToolMessage("invalid_input", c.ID))
			continue
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return d.ask(ctx, h)
}

func (d *desk) answersInClosure(ctx context.Context, h history, t turn) error {
	for _, c := range t.ToolCalls {
		reply := func(text string) { h = append(h, openai.ToolMessage(text, c.ID)) }
		if d.tools[c.Function.Name] == nil {
			reply("not_found")
			continue
		}
		reply("sent")
	}
	return d.ask(ctx, h)
}

func (d *desk) fallsBackByFlag(ctx context.Context, h history, t turn) error {
	for _, c := range t.ToolCalls {
		found := false
		for name, tool := range d.tools {
			if name == c.Function.Name {
				h = append(h, openai.ToolMessage(tool(c.Function.Arguments), c.ID))
				found = true
				break
			}
		}
		if !found {
			h = append(h, openai.ToolMessage("not_found", c.ID))
		}
	}
	return d.ask(ctx, h)
}

func (d *desk) answersTheRest(ctx context.Context, h history, t turn) error {
	for i, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			for _, rest := range t.ToolCalls[i:] {
				h = append(h, openai.ToolMessage("cancelled", rest.ID))
			}
			break
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return d.ask(ctx, h)
}

func (d *desk) cancel(calls []call) {
	for _, c := range calls {
		d.log = append(d.log, openai.ToolMessage("cancelled", c.ID))
	}
}

func (d *desk) helperAnswersTheRest(t turn) error {
	for i, c := range t.ToolCalls {
		out, err := track(c)
		d.log = append(d.log, openai.ToolMessage(out, c.ID))
		if err != nil {
			d.cancel(t.ToolCalls[i+1:])
			return err
		}
	}
	return nil
}

func prefilled(t turn) history {
	results := make(history, len(t.ToolCalls))
	for i, c := range t.ToolCalls {
		results[i] = openai.ToolMessage("not run", c.ID)
	}
	for i, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			continue
		}
		results[i] = openai.ToolMessage(out, c.ID)
	}
	return results
}

func putsOff(h history, t turn) history {
	var slow []call
	for _, c := range t.ToolCalls {
		if c.Function.Name == "reroute" {
			slow = append(slow, c)
			continue
		}
		h = append(h, openai.ToolMessage("sent", c.ID))
	}
	for _, c := range slow {
		h = append(h, openai.ToolMessage("rerouted", c.ID))
	}
	return h
}

func (d *desk) waitsForApproval(t turn) {
	for i, c := range t.ToolCalls {
		if c.Function.Name == "refund" {
			d.waiting = t.ToolCalls[i:]
			return
		}
		d.log = append(d.log, openai.ToolMessage("sent", c.ID))
	}
}

func fillGaps(h history) history {
	answered := map[string]bool{}
	for _, m := range h {
		if m.OfTool != nil {
			answered[m.OfTool.ToolCallID] = true
		}
	}
	for _, m := range h {
		for _, c := range m.GetToolCalls() {
			if id := c.OfFunction.ID; !answered[id] {
				h = append(h, openai.ToolMessage("not run", id))
			}
		}
	}
	return h
}

func (d *desk) repairsLater(ctx context.Context, h history, t turn) error {
	h = append(h, t.ToParam())
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			continue
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return d.ask(ctx, fillGaps(h))
}

func skipsAnswered(h history, t turn, done []string) history {
	for _, c := range t.ToolCalls {
		if slices.Contains(done, c.ID) {
			continue
		}
		out, _ := track(c)
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return h
}

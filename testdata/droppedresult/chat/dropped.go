package chat

import (
	"context"
	"log"

	"github.com/openai/openai-go/v3"
)

func (d *desk) logsAndSkips(ctx context.Context, h history, t turn) error {
	h = append(h, t.ToParam())
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			log.Print(c.ID, err)
			continue // want "skipped: .*t.ToolCalls.*OpenAI rejects"
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return d.ask(ctx, h)
}

func lacksDefault(h history, t turn) history {
	for _, c := range t.ToolCalls {
		switch c.Function.Name { // want "skipped:"
		case "track":
			h = append(h, openai.ToolMessage("in transit", c.ID))
		case "hold":
			h = append(h, openai.ToolMessage("held", c.ID))
		}
	}
	return h
}

func (d *desk) lacksElse(h history, t turn) history {
	for i := range t.ToolCalls {
		if tool, ok := d.tools[t.ToolCalls[i].Function.Name]; ok { // want "skipped:"
			h = append(h, openai.ToolMessage(tool(""), t.ToolCalls[i].ID))
		}
	}
	return h
}

func (d *desk) searchFindsNothing(h history, t turn) history {
	for _, c := range t.ToolCalls {
		for name := range d.tools {
			if name == c.Function.Name { // want "skipped:"
				h = append(h, openai.ToolMessage("sent", c.ID))
			}
		}
	}
	return h
}

func capped(h history, t turn) history {
	for i, c := range t.ToolCalls {
		if i >= 3 {
			break // want "skipped:"
		}
		h = append(h, openai.ToolMessage("sent", c.ID))
	}
	return h
}

func stopsAfterFailure(h history, t turn) history {
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			h = append(h, openai.ToolMessage("invalid_input", c.ID))
			break // want "skipped: .*later calls"
		}
		h = append(h, openai.ToolMessage(out, c.ID))
	}
	return h
}

func deduplicates(h history, t turn) history {
	seen := map[string]bool{}
	for _, c := range t.ToolCalls {
		key := c.Function.Name + c.Function.Arguments
		if seen[key] {
			continue // want "skipped:"
		}
		seen[key] = true
		h = append(h, openai.ToolMessage("sent", c.ID))
	}
	return h
}

func builtButNotKept(h history, t turn) history {
	for _, c := range t.ToolCalls {
		out, _ := track(c)
		result := openai.ToolMessage(out, c.ID)
		if out == "" {
			continue // want "skipped:"
		}
		h = append(h, result)
	}
	return h
}

func (d *desk) filtersButReplaysAll(ctx context.Context, h history, t turn) error {
	h = append(h, t.ToParam())
	var known []call
	for _, c := range t.ToolCalls {
		if d.tools[c.Function.Name] == nil {
			continue // want "skipped:"
		}
		known = append(known, c)
	}
	for _, c := range known {
		h = append(h, openai.ToolMessage("sent", c.ID))
	}
	return d.ask(ctx, h)
}

type outcome struct{ id, text string }

func runAll(calls []call) (outcomes []outcome) {
	for _, c := range calls {
		out, err := track(c)
		if err != nil {
			continue // want "skipped:"
		}
		outcomes = append(outcomes, outcome{c.ID, out})
	}
	return outcomes
}

func inTwoStages(h history, t turn) history {
	for _, o := range runAll(t.ToolCalls) {
		h = append(h, openai.ToolMessage(o.text, o.id))
	}
	return h
}

func (d *desk) handle(c call) {
	out, err := track(c)
	if err != nil {
		return // want "skipped:"
	}
	d.log = append(d.log, openai.ToolMessage(out, c.ID))
}

func (d *desk) tryToHandle(c call) error {
	out, err := track(c)
	if err != nil {
		return err
	}
	d.log = append(d.log, openai.ToolMessage(out, c.ID))
	return nil
}

func (d *desk) throughHelper(t turn) {
	for _, c := range t.ToolCalls {
		d.handle(c)
	}
}

func (d *desk) ignoresHelpersError(t turn) {
	for _, c := range t.ToolCalls {
		if err := d.tryToHandle(c); err != nil {
			log.Print(err)
			continue // want "skipped:"
		}
	}
}

func (d *desk) returnsMidway(t turn) error {
	d.log = append(d.log, t.ToParam())
	for _, c := range t.ToolCalls {
		out, err := track(c)
		if err != nil {
			return err // want "abandoned:"
		}
		d.log = append(d.log, openai.ToolMessage(out, c.ID))
	}
	return nil
}

func resultsOf(calls []call) (results history, err error) {
	for _, c := range calls {
		out, err := track(c)
		if err != nil {
			return nil, err // want "abandoned:"
		}
		results = append(results, openai.ToolMessage(out, c.ID))
	}
	return results, nil
}

func (d *desk) callerKeepsTurn(t turn) error {
	d.log = append(d.log, t.ToParam())
	results, err := resultsOf(t.ToolCalls)
	if err != nil {
		return err
	}
	d.log = append(d.log, results...)
	return nil
}

func (d *desk) lastOnly(ctx context.Context, h history, t turn) error {
	c := t.ToolCalls[len(t.ToolCalls)-1] // want "single:"
	return d.ask(ctx, append(h, t.ToParam(), openai.ToolMessage("sent", c.ID)))
}

// Package notretries calls tools in loops that are not retries.
package notretries

import (
	"bufio"
	"context"
	"log"
	"os"
	"strings"
	"time"
)

type Tool interface {
	Execute(ctx context.Context, args string) (string, error)
}

func items(ctx context.Context, t Tool, queries []string, queue <-chan string) {
	for _, q := range queries {
		if _, err := t.Execute(ctx, q); err != nil {
			continue
		}
		break
	}
	for i := 0; i < len(queries); i++ {
		if _, err := t.Execute(ctx, queries[i]); err == nil {
			break
		}
	}
	for len(queries) > 0 {
		q := queries[0]
		queries = queries[1:]
		if _, err := t.Execute(ctx, q); err == nil {
			break
		}
	}
	for {
		if _, err := t.Execute(ctx, <-queue); err == nil {
			break
		}
	}
}

type Pool interface{ Next() Tool }

func failover(ctx context.Context, primary, spare Tool, all []Tool, pool Pool) {
	for attempt := range 6 {
		if _, err := all[attempt%len(all)].Execute(ctx, ""); err == nil {
			break
		}
	}
	t := primary
	for range 2 {
		if _, err := t.Execute(ctx, ""); err == nil {
			break
		}
		t = spare
	}
	for attempt := range 2 {
		t := primary
		if attempt > 0 {
			t = spare
		}
		if _, err := t.Execute(ctx, ""); err == nil {
			break
		}
	}
	for range 3 {
		if _, err := pool.Next().Execute(ctx, ""); err == nil {
			break
		}
	}
}

type router struct {
	tools   []Tool
	current int
}

func (r *router) step() { r.current = (r.current + 1) % len(r.tools) }

func (r *router) once(ctx context.Context) (string, error) {
	return r.tools[r.current].Execute(ctx, "")
}

func (r *router) run(ctx context.Context) {
	for range 3 {
		if _, err := r.tools[r.current].Execute(ctx, ""); err == nil {
			break
		}
		r.current++
	}
	for range 3 {
		if _, err := r.once(ctx); err == nil {
			break
		}
		r.step()
	}
}

func repaired(ctx context.Context, t Tool, args string, repair func(string, error) string) {
	for range 3 {
		_, err := t.Execute(ctx, args)
		if err == nil {
			break
		}
		args = repair(args, err)
	}
}

func polls(ctx context.Context, t Tool) {
	for range 60 {
		time.Sleep(time.Second)
		state, err := t.Execute(ctx, "status")
		if err != nil {
			continue
		}
		if strings.Contains(state, "done") {
			break
		}
	}
}

func measures(ctx context.Context, t Tool) {
	for range 100 {
		if _, err := t.Execute(ctx, ""); err != nil {
			log.Print(err)
		}
	}
}

func asksFirst(ctx context.Context, t Tool) {
	in := bufio.NewScanner(os.Stdin)
	for {
		if _, err := t.Execute(ctx, ""); err == nil || !in.Scan() || in.Text() != "y" {
			return
		}
	}
}

func runEchoTool(text string) (string, error) { return text, nil }

func cannotFail() {
	for range 3 {
		if _, err := runEchoTool("x"); err == nil {
			break
		}
	}
}

// Nothing connects this with a model.
func unrelated(path string) {
	for range 3 {
		if os.Remove(path) == nil {
			break
		}
	}
}

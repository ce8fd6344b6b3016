// Package loops retries home-made tools, with no SDK in sight.
package loops

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"
)

type Tool interface {
	Execute(ctx context.Context, args string) (string, error)
}

var ErrBusy = errors.New("busy")

func counted(ctx context.Context, t Tool, args string) (string, error) {
	var last error
	for i := 0; i < 3; i++ { // want "ungated: Execute is retried whatever the failure"
		out, err := t.Execute(ctx, args)
		if err == nil {
			return out, nil
		}
		last = err
	}
	return "", fmt.Errorf("after 3 attempts: %w", last)
}

func overDelays(ctx context.Context, t Tool, args string) (out string, err error) {
	for _, delay := range []time.Duration{0, time.Second, time.Minute} { // want "ungated:"
		time.Sleep(delay)
		if out, err = t.Execute(ctx, args); err != nil {
			log.Printf("failed: %v", err)
			continue
		}
		break
	}
	return out, err
}

func inCondition(ctx context.Context, t Tool, args string) (string, error) {
	out, err := t.Execute(ctx, args)
	for left := 2; err != nil && left > 0; left-- { // want "ungated:"
		out, err = t.Execute(ctx, args)
	}
	return out, err
}

func untilDone(ctx context.Context, t Tool, args string) (out string) {
	done := false
	for tries := 0; !done && tries < 5; tries++ { // want "ungated:"
		var err error
		out, err = t.Execute(ctx, args)
		done = err == nil
	}
	return out
}

func forever(ctx context.Context, t Tool, args string) string {
	for { // want "ungated:"
		if out, err := t.Execute(ctx, args); err == nil {
			return out
		}
	}
}

func cancellationOnly(ctx context.Context, t Tool, args string) (string, error) {
	for attempt := 1; ; attempt++ { // want "ungated:"
		if err := ctx.Err(); err != nil {
			return "", err
		}
		out, err := t.Execute(ctx, args)
		switch {
		case err == nil:
			return out, nil
		case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded), attempt == 4:
			return "", err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

func picksDelay(ctx context.Context, t Tool, args string) (string, error) {
	for range 4 { // want "ungated:"
		out, err := t.Execute(ctx, args)
		if err == nil {
			return out, nil
		}
		delay := time.Second
		if errors.Is(err, ErrBusy) {
			delay = time.Minute
		}
		if err := sleep(ctx, delay); err != nil {
			return "", err
		}
	}
	return "", ErrBusy
}

func delayFor(err error) time.Duration {
	if strings.Contains(err.Error(), "429") {
		return time.Minute
	}
	return time.Second
}

func picksDelayInHelper(ctx context.Context, t Tool, args string) (string, error) {
	for range 4 { // want "ungated:"
		attemptCtx, cancel := context.WithTimeout(ctx, time.Minute)
		out, err := t.Execute(attemptCtx, args)
		cancel()
		if err == nil {
			return out, nil
		}
		timer := time.NewTimer(delayFor(err))
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-timer.C:
		}
	}
	return "", ErrBusy
}

func always(error) bool { return true }

func notCancelled(err error) bool { return err != nil && !errors.Is(err, context.Canceled) }

func hasAttemptsLeft(err error, attempt int) bool {
	if errors.Is(err, ErrBusy) {
		log.Print("busy")
	}
	if attempt >= 3 {
		return false
	}
	return true
}

func idlePredicates(ctx context.Context, t Tool, args string) {
	for range 3 { // want "ungated:"
		if _, err := t.Execute(ctx, args); err == nil || !always(err) {
			break
		}
	}
	for range 3 { // want "ungated:"
		if _, err := t.Execute(ctx, args); !notCancelled(err) {
			break
		}
	}
	for attempt := 0; ; attempt++ { // want "ungated:"
		if _, err := t.Execute(ctx, args); err == nil || !hasAttemptsLeft(err, attempt) {
			break
		}
	}
}

func eachCall(ctx context.Context, t Tool, calls []string) (outs []string) {
	for _, args := range calls {
		for range 3 { // want "ungated:"
			if out, err := t.Execute(ctx, args); err == nil {
				outs = append(outs, out)
				break
			}
		}
	}
	return outs
}

type agent struct {
	tools    map[string]func(string) (string, error)
	failures int
	lastErr  error
}

func (a *agent) record(err error) { a.failures++; a.lastErr = err }

func (a *agent) dispatch(name, args string) (string, error) { return a.tools[name](args) }

func (a *agent) keepsCount(name, args string) string {
	for range 3 { // want "ungated:"
		out, err := a.dispatch(name, args)
		if err == nil {
			return out
		}
		a.record(err)
	}
	return ""
}

func tryToolCall(name string, attempt int) error { return fmt.Errorf("%s failed at %d", name, attempt) }

func toldTheAttempt(name string) {
	for i := range 3 { // want "ungated: tryToolCall"
		if tryToolCall(name, i+1) == nil {
			return
		}
	}
}

type ToolResult struct {
	ToolUseID, Content string
	IsError            bool
}

type Registry interface {
	RunTool(name string) ToolResult
	CallTool(name string) (string, bool)
}

func byFlag(r Registry, name string) (res ToolResult) {
	for range 3 { // want "ungated:"
		if res = r.RunTool(name); !res.IsError {
			break
		}
	}
	return res
}

func byBareFlag(r Registry, id, name string) ToolResult {
	var text string
	var failed bool
	for range 3 { // want "ungated:"
		if text, failed = r.CallTool(name); !failed {
			break
		}
	}
	return ToolResult{ToolUseID: id, Content: text, IsError: failed}
}

func excused(ctx context.Context, t Tool) {
	//toolvet:ignore blindretry this tool fails only while it starts
	for range 3 {
		if _, err := t.Execute(ctx, ""); err == nil {
			break
		}
	}
}

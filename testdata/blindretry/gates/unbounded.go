package gates

import (
	"context"
	"errors"
	"log"
	"time"
)

func noLimit(ctx context.Context, t Tool) {
	for { // want "unbounded: Execute is retried without limit"
		if _, err := t.Execute(ctx, ""); err == nil || !isTransient(err) {
			break
		}
		time.Sleep(time.Second)
	}
	delay := time.Second
	for attempt := 1; ; attempt++ { // want "unbounded:"
		_, err := t.Execute(ctx, "")
		if !errors.Is(err, ErrBusy) {
			break
		}
		if attempt > 3 {
			log.Print("still busy")
		}
		time.Sleep(delay)
		if delay < time.Minute {
			delay *= 2
		}
	}
	_, err := t.Execute(ctx, "")
	for isTransient(err) { // want "unbounded:"
		_, err = t.Execute(ctx, "")
	}
	for done := false; !done; { // want "unbounded:"
		if _, err := t.Execute(ctx, ""); !isTransient(err) {
			done = true
		}
	}
}

func shouldRetry(attempt int, err error) bool { return attempt < 5 && isTransient(err) }

func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Second):
		return nil
	}
}

type Policy interface{ Again(error) bool }

func limits(ctx context.Context, t Tool, p Policy) {
	for attempt := 0; ; attempt++ {
		if _, err := t.Execute(ctx, ""); !shouldRetry(attempt, err) {
			break
		}
	}
	for {
		if _, err := t.Execute(ctx, ""); !isTransient(err) || pause(ctx) != nil {
			break
		}
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		if _, err := t.Execute(ctx, ""); !isTransient(err) {
			break
		}
	}
	for {
		if _, err := t.Execute(ctx, ""); err == nil || !p.Again(err) {
			break
		}
	}
	brief, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		if _, err := t.Execute(brief, ""); !errors.Is(err, ErrBusy) {
			break
		}
	}
	for {
		if _, err := t.Execute(ctx, ""); !isTransient(err) {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}

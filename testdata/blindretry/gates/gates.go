// Package gates has retries that tell failures apart.
package gates

import (
	"context"
	"errors"
	"net"
	"strings"
	"time"
)

type Tool interface {
	Execute(ctx context.Context, args string) (string, error)
}

type Category int

const (
	Transient Category = iota
	NotFound
	InvalidInput
)

type Failure struct {
	Category Category
	Status   int
}

func (*Failure) Error() string { return "failure" }

var (
	ErrBusy     = errors.New("busy")
	ErrNotFound = errors.New("no such order")
)

func isTransient(err error) bool {
	var f *Failure
	return errors.As(err, &f) && f.Category == Transient
}

func inPlace(ctx context.Context, t Tool) {
	for range 3 {
		if _, err := t.Execute(ctx, ""); !errors.Is(err, ErrBusy) {
			break
		}
	}
	for range 3 {
		if _, err := t.Execute(ctx, ""); err == nil || err == ErrNotFound {
			break
		}
	}
	for range 3 {
		_, err := t.Execute(ctx, "")
		if slow, ok := err.(net.Error); !ok || !slow.Timeout() {
			break
		}
	}
	for range 3 {
		if _, err := t.Execute(ctx, ""); err == nil || !strings.Contains(err.Error(), "timeout") {
			break
		}
	}
	for range 3 {
		if out, err := t.Execute(ctx, ""); err == nil || !strings.Contains(out, "locked") {
			break
		}
	}
	for range 3 {
		if _, err := t.Execute(ctx, ""); !errors.Is(err, context.DeadlineExceeded) {
			break
		}
	}
}

func inCondition(ctx context.Context, t Tool) {
	_, err := t.Execute(ctx, "")
	for i := 0; i < 3 && isTransient(err); i++ {
		_, err = t.Execute(ctx, "")
	}
}

func beforeNextAttempt(ctx context.Context, t Tool) (last error) {
	for range 3 {
		if last != nil && !isTransient(last) {
			break
		}
		if _, last = t.Execute(ctx, ""); last == nil {
			break
		}
	}
	return last
}

func byFlag(ctx context.Context, t Tool, hopeless []string) {
	for range 3 {
		_, err := t.Execute(ctx, "")
		if err == nil {
			return
		}
		fatal := false
		for _, phrase := range hopeless {
			if strings.Contains(err.Error(), phrase) {
				fatal = true
			}
		}
		if fatal {
			return
		}
	}
}

func bySpendingTheAttempts(ctx context.Context, t Tool) {
	for left := 3; left > 0; left-- {
		_, err := t.Execute(ctx, "")
		if err == nil {
			return
		}
		if !isTransient(err) {
			left = 0
		}
	}
}

func byCancelling(ctx context.Context, t Tool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for ctx.Err() == nil {
		_, err := t.Execute(ctx, "")
		if err == nil {
			return
		}
		if !isTransient(err) {
			cancel()
		}
	}
}

func retryAfter(err error) time.Duration {
	if errors.Is(err, ErrBusy) {
		return time.Second
	}
	return 0
}

func byDelay(ctx context.Context, t Tool) {
	for range 3 {
		_, err := t.Execute(ctx, "")
		if err == nil || retryAfter(err) == 0 {
			return
		}
	}
}

type breaker struct{ open bool }

func (b *breaker) record(err error) { b.open = !isTransient(err) }
func (b *breaker) allows() bool     { return !b.open }

func byState(ctx context.Context, t Tool, b *breaker) {
	for i := 0; i < 3 && b.allows(); i++ {
		_, err := t.Execute(ctx, "")
		if err == nil {
			return
		}
		b.record(err)
	}
}

func byClosure(ctx context.Context, t Tool) {
	stop := false
	note := func(err error) {
		if !isTransient(err) {
			stop = true
		}
	}
	for i := 0; i < 3 && !stop; i++ {
		_, err := t.Execute(ctx, "")
		if err == nil {
			return
		}
		note(err)
	}
}

func once(ctx context.Context, t Tool) (again bool, err error) {
	_, err = t.Execute(ctx, "")
	return isTransient(err), err
}

func swallowing(ctx context.Context, t Tool) (string, error) {
	out, err := t.Execute(ctx, "")
	if errors.Is(err, ErrNotFound) {
		return "there is no such order", nil
	}
	return out, err
}

func inWrapper(ctx context.Context, t Tool) {
	for range 3 {
		if again, err := once(ctx, t); err == nil || !again {
			break
		}
	}
	for range 3 {
		if _, err := swallowing(ctx, t); err == nil {
			break
		}
	}
}

func markingAll(ctx context.Context, t Tool) error {
	if _, err := t.Execute(ctx, ""); err != nil {
		return &Failure{Category: Transient}
	}
	return nil
}

func defeatedByWrapper(ctx context.Context, t Tool) {
	for range 3 { // want "ungated:"
		if !isTransient(markingAll(ctx, t)) {
			break
		}
	}
}

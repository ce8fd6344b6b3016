// Package helpers has retry helpers of its own.
package helpers

import (
	"context"
	"errors"
	"fmt"
	"os"
)

type Tool interface {
	Call(ctx context.Context) (string, error)
}

var (
	ErrTransient = errors.New("transient")
	ErrNotFound  = errors.New("not found")
)

func isTransient(err error) bool { return errors.Is(err, ErrTransient) }

func blindly[T any](op func(attempt int) (T, error)) (value T, err error) {
	for attempt := range 3 { // want "ungated: Call is retried"
		if value, err = op(attempt); err == nil {
			break
		}
	}
	return value, err
}

func usesBlindly(ctx context.Context, t Tool) {
	blindly(func(int) (string, error) { return t.Call(ctx) })
	blindly(func(int) ([]byte, error) { return os.ReadFile("settings") })
}

// Its only caller runs no tool.
func atStartUp(op func() error) {
	for i := 0; i < 3 && op() != nil; i++ {
	}
}

func startUp() { atStartUp(func() error { return os.Mkdir("cache", 0o755) }) }

// Its only caller keeps permanent failures from it.
func thrice(op func() error) {
	for range 3 {
		if op() == nil {
			return
		}
	}
}

func gatesInside(ctx context.Context, t Tool) (final error) {
	thrice(func() error {
		if _, final = t.Call(ctx); isTransient(final) {
			return final
		}
		return nil
	})
	return final
}

func when(retryable func(error) bool, op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil || retryable != nil && !retryable(err) {
			break
		}
	}
	return err
}

func usesWhen(ctx context.Context, t Tool) {
	call := func() error { _, err := t.Call(ctx); return err }
	when(isTransient, call)
	when(func(error) bool { return true }, call)                                             // want "ungated: .*through the helper's gate"
	when(nil, call)                                                                          // want "ungated:"
	when(func(err error) bool { return isTransient(err) || err == ErrNotFound }, call)       // want "permanent: .*ErrNotFound"
	when(func(error) bool { return true }, func() error { return os.Mkdir("cache", 0o755) }) // no tool
}

type policy struct {
	attempts int
	retryIf  func(error) bool
}

func (p policy) do(ctx context.Context, t Tool) (err error) {
	for range p.attempts {
		if _, err = t.Call(ctx); err == nil || !p.retryIf(err) {
			break
		}
	}
	return err
}

func usesPolicy(ctx context.Context, t Tool) {
	policy{attempts: 3, retryIf: isTransient}.do(ctx, t)
	policy{attempts: 3, retryIf: func(err error) bool { return err != nil }}.do(ctx, t) // want "ungated:"
}

type temporary struct{ error }

func markTemporary(err error) error { return &temporary{err} }

func whileTemporary(op func() error) (err error) {
	for range 3 {
		var again *temporary
		if err = op(); !errors.As(err, &again) && !isTransient(err) {
			break
		}
	}
	return err
}

func marks(ctx context.Context, t Tool) {
	whileTemporary(func() error { // want "ungated:"
		if _, err := t.Call(ctx); err != nil {
			return markTemporary(err)
		}
		return nil
	})
	whileTemporary(func() error { // want "ungated:"
		if _, err := t.Call(ctx); err != nil {
			return fmt.Errorf("%w: %v", ErrTransient, err)
		}
		return nil
	})
	whileTemporary(func() error {
		_, err := t.Call(ctx)
		if os.IsTimeout(err) {
			return markTemporary(err)
		}
		return err
	})
	whileTemporary(func() error { _, err := t.Call(ctx); return err })
}

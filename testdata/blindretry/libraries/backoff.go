package libraries

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v4"
	backoff5 "github.com/cenkalti/backoff/v5"
)

func classify(err error) error {
	if err == nil || isTransient(err) {
		return err
	}
	return backoff.Permanent(err)
}

func backoffV4(ctx context.Context, t Tool) {
	call := func() error { _, err := t.Call(ctx); return err }
	gated := func() error { _, err := t.Call(ctx); return classify(err) }
	steady := backoff.NewConstantBackOff(time.Second)
	patient := backoff.NewExponentialBackOff()
	patient.MaxElapsedTime = 0

	backoff.Retry(call, backoff.NewExponentialBackOff())                                        // want "ungated: .*backoff.Permanent"
	backoff.RetryNotify(call, backoff.WithMaxRetries(steady, 3), func(error, time.Duration) {}) // want "ungated:"
	backoff.Retry(gated, steady)                                                                // want "unbounded:"
	backoff.Retry(gated, patient)                                                               // want "unbounded:"
	backoff.Retry(func() error {                                                                // want "ungated:"
		_, err := t.Call(ctx)
		if errors.Is(err, context.Canceled) {
			return backoff.Permanent(err)
		}
		return err
	}, steady)

	backoff.Retry(gated, backoff.NewExponentialBackOff())
	backoff.Retry(gated, backoff.WithMaxRetries(steady, 3))
	backoff.Retry(gated, backoff.WithContext(steady, ctx))
	backoff.Retry(call, &backoff.StopBackOff{})
}

func backoffTicker(ctx context.Context, t Tool) {
	ticker := backoff.NewTicker(backoff.NewExponentialBackOff())
	defer ticker.Stop()
	for range ticker.C { // want "ungated:"
		if _, err := t.Call(ctx); err == nil {
			break
		}
	}
}

func backoffV5(ctx context.Context, t Tool) {
	backoff5.Retry(ctx, func() (string, error) { return t.Call(ctx) }, backoff5.WithMaxTries(3)) // want "ungated:"
	backoff5.Retry(ctx, func() (string, error) {                                                 // want "ungated:"
		out, err := t.Call(ctx)
		if isTransient(err) {
			return "", backoff5.RetryAfter(30)
		}
		return out, err
	})
	backoff5.Retry(ctx, func() (string, error) { // want "permanent:"
		out, err := t.Call(ctx)
		if err != nil && !busyOrMissing(err) {
			return "", backoff5.Permanent(err)
		}
		return out, err
	})
	backoff5.Retry(ctx, func() (string, error) {
		out, err := t.Call(ctx)
		if err != nil && !isTransient(err) {
			return "", &backoff5.PermanentError{Err: err}
		}
		return out, err
	}, backoff5.WithBackOff(backoff5.NewConstantBackOff(time.Second)))
}

package libraries

import (
	"context"
	"fmt"
	"time"

	"github.com/sethvargo/go-retry"
)

func goRetry(ctx context.Context, t Tool) {
	capped := retry.WithMaxRetries(3, retry.NewFibonacci(time.Second))
	retry.Do(ctx, capped, func(ctx context.Context) error { // want "ungated: .*retry.RetryableError"
		_, err := t.Call(ctx)
		return retry.RetryableError(err)
	})
	retry.DoValue(ctx, capped, func(ctx context.Context) (string, error) { // want "ungated:"
		out, err := t.Call(ctx)
		if err != nil {
			return "", retry.RetryableError(fmt.Errorf("calling: %w", err))
		}
		return out, nil
	})
	gated := func(ctx context.Context) error {
		_, err := t.Call(ctx)
		if isTransient(err) {
			return retry.RetryableError(err)
		}
		return err
	}
	retry.Constant(context.Background(), time.Second, gated)              // want "unbounded:"
	retry.Do(context.Background(), retry.NewConstant(time.Second), gated) // want "unbounded:"

	retry.Do(ctx, retry.WithMaxRetries(0, capped), func(ctx context.Context) error {
		_, err := t.Call(ctx)
		return retry.RetryableError(err)
	})
	retry.Constant(ctx, time.Second, gated)
	retry.Do(context.Background(), capped, gated)
	retry.Do(ctx, capped, func(ctx context.Context) error { _, err := t.Call(ctx); return err })
}

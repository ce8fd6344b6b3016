package libraries

import (
	"context"

	"github.com/avast/retry-go/v5"
)

func avastV5(ctx context.Context, t Tool, bucket retry.FixedTokenBucketThrottleConfig) {
	call := func() error { _, err := t.Call(ctx); return err }
	retry.New(retry.Attempts(3)).Do(call)                                         // want "ungated: .*retry.RetryIf"
	retry.NewWithData[string]().Do(func() (string, error) { return t.Call(ctx) }) // want "ungated:"
	retry.New(retry.RetryIf(isTransient), retry.UntilSucceeded()).Do(call)        // want "unbounded:"

	retry.New(retry.RetryIf(isTransient)).Do(call)
	retry.New(retry.Attempts(1)).Do(call)
	retry.New(retry.RetryIf(isTransient), retry.UntilSucceeded(), retry.WithFixedTokenBucketThrottle(bucket)).Do(call)
}

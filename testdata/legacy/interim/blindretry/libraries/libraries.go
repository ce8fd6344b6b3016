// Package libraries retries with functions that later releases of failsafe-go and go-retry have dropped.
package libraries

import (
	"context"
	"errors"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
	"github.com/sethvargo/go-retry"
)

var errBusy = errors.New("busy")

type Tool interface {
	Call(context.Context) (string, error)
}

func policies(ctx context.Context, t Tool) {
	call := func() (string, error) { return t.Call(ctx) }

	failsafe.Get(call, retrypolicy.WithDefaults[string]())                                          // want "ungated:"
	failsafe.NewExecutor[string](retrypolicy.Builder[string]().WithMaxRetries(3).Build()).Get(call) // want "ungated:"

	failsafe.Get(call, retrypolicy.Builder[string]().HandleErrors(errBusy).Build())
	failsafe.Get(call, timeout.With[string](time.Minute))
}

func limits(t Tool) {
	gated := func(ctx context.Context) error {
		_, err := t.Call(ctx)
		if errors.Is(err, errBusy) {
			return retry.RetryableError(err)
		}
		return err
	}
	retry.Do(context.Background(), retry.NewConstant(time.Second), gated) // want "unbounded:"
	retry.Do(context.Background(), retry.WithMaxDuration(time.Minute, retry.NewConstant(time.Second)), gated)
}

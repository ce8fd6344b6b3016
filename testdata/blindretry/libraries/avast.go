package libraries

import (
	"context"
	"errors"
	"log"
	"os"

	"github.com/avast/retry-go/v4"
)

var gatedOptions = []retry.Option{retry.Attempts(3), retry.RetryIf(isTransient)}

func plainOptions() []retry.Option { return []retry.Option{retry.Attempts(3)} }

func avast(ctx context.Context, t Tool) {
	call := func() error { _, err := t.Call(ctx); return err }
	retry.Do(call)                                                                            // want "ungated: .*retry.RetryIf"
	retry.Do(call, retry.Context(ctx), retry.OnRetry(func(_ uint, e error) { log.Print(e) })) // want "ungated:"
	retry.Do(call, plainOptions()...)                                                         // want "ungated:"
	retry.Do(call, retry.RetryIf(func(error) bool { return true }))                           // want "ungated:"
	retry.DoWithData(func() (string, error) { return t.Call(ctx) })                           // want "ungated:"
	retry.Do(call, retry.RetryIf(busyOrMissing))                                              // want "permanent: .*fs.ErrNotExist"
	retry.Do(call, retry.RetryIf(os.IsNotExist))                                              // want "permanent:"
	retry.Do(call, retry.RetryIf(isTransient), retry.Attempts(0))                             // want "unbounded:"

	retry.Do(call, retry.RetryIf(isTransient))
	retry.Do(call, retry.RetryIf(os.IsTimeout))
	retry.Do(call, gatedOptions...)
	retry.Do(call, retry.Attempts(1))
	retry.Do(call, retry.RetryIf(isTransient), retry.UntilSucceeded(), retry.Context(ctx))
	retry.Do(func() error { return os.Remove("lock") })
	retry.Do(func() error { t.Call(ctx); return nil })
	retry.Do(func() error {
		_, err := t.Call(ctx)
		if err != nil && !isTransient(err) {
			return retry.Unrecoverable(err)
		}
		return err
	})
	retry.Do(func() error {
		state, err := t.Call(ctx)
		if err == nil && state != "done" {
			return errors.New("still running")
		}
		return err
	})
}

func AvastWith(ctx context.Context, t Tool, options ...retry.Option) error {
	return retry.Do(func() error { _, err := t.Call(ctx); return err }, options...)
}

func avastOverSpares(ctx context.Context, tools []Tool) error {
	next := 0
	return retry.Do(func() error {
		t := tools[next%len(tools)]
		next++
		_, err := t.Call(ctx)
		return err
	})
}

func withAvast(op func() error) error {
	return retry.Do(op, retry.Attempts(3)) // want "ungated:"
}

func usesWithAvast(ctx context.Context, t Tool) error {
	return withAvast(func() error { _, err := t.Call(ctx); return err })
}

package libraries

import (
	"context"
	"io/fs"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
)

func policies(ctx context.Context, t Tool, given retrypolicy.RetryPolicy[string]) {
	call := func() (string, error) { return t.Call(ctx) }
	always := func(string, error) bool { return true }
	transient := func(_ string, err error) bool { return isTransient(err) }

	failsafe.With(retrypolicy.NewWithDefaults[string]()).Get(call)                                           // want "ungated: .*HandleIf"
	failsafe.With(retrypolicy.NewBuilder[string]().HandleResult("").Build()).Get(call)                       // want "ungated:"
	failsafe.With(retrypolicy.NewBuilder[string]().HandleIf(always).Build()).Get(call)                       // want "ungated:"
	failsafe.With(retrypolicy.NewBuilder[string]().HandleErrors(fs.ErrPermission).Build()).Get(call)         // want "permanent:"
	failsafe.With(retrypolicy.NewBuilder[string]().HandleIf(transient).WithMaxRetries(-1).Build()).Get(call) // want "unbounded:"
	failsafe.With(retrypolicy.NewBuilder[string]().HandleIf(transient).WithMaxAttempts(0).Build()).Get(call) // want "unbounded:"

	failsafe.With(retrypolicy.NewBuilder[string]().HandleIf(transient).Build()).Get(call)
	failsafe.With(retrypolicy.NewBuilder[string]().HandleErrors(ErrBusy).Build()).Get(call)
	failsafe.With(retrypolicy.NewBuilder[string]().AbortOnErrors(fs.ErrNotExist).Build()).Get(call)
	failsafe.With(retrypolicy.NewBuilder[string]().AbortIf(func(_ string, err error) bool { return !isTransient(err) }).Build()).Get(call)
	failsafe.With(timeout.New[string](time.Minute)).Get(call)
	failsafe.With(given).Get(call)

	builder := retrypolicy.NewBuilder[string]()
	builder.HandleErrors(ErrBusy)
	failsafe.With(builder.Build()).Get(call)
}

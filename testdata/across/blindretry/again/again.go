// Package again knows nothing of tools or models: its importers hand it those.
package again

import (
	"os"

	"github.com/avast/retry-go/v4"
)

func Thrice[T any](op func() (T, error)) (out T, err error) {
	for range 3 { // want "blindretry/ungated: .*MessageService..New"
		if out, err = op(); err == nil {
			break
		}
	}
	return out, err
}

func Patiently(op func() error) error {
	return retry.Do(op, retry.Attempts(5)) // want "blindretry/ungated: CallTool"
}

func AtStartUp(op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil {
			break
		}
	}
	return err
}

func OnTimeout(op func() error) (err error) {
	for range 3 {
		if err = op(); !os.IsTimeout(err) {
			break
		}
	}
	return err
}

func While(worthIt func(error) bool, op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil || !worthIt(err) {
			break
		}
	}
	return err
}

func WithOptions(op func() error, options ...retry.Option) error { return retry.Do(op, options...) }

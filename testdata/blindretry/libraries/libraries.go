// Package libraries hands tool calls to retry libraries.
package libraries

import (
	"context"
	"errors"
	"io/fs"
)

type Tool interface {
	Call(ctx context.Context) (string, error)
}

var ErrBusy = errors.New("busy")

func isTransient(err error) bool { return errors.Is(err, ErrBusy) }

func busyOrMissing(err error) bool { return isTransient(err) || errors.Is(err, fs.ErrNotExist) }

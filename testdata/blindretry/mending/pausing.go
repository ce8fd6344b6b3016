package mending

import (
	"context"
	"os"
	"time"
)

func callTool(name string) error { return os.Remove(name) }

func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Second):
		return nil
	}
}

func UntilCancelled(ctx context.Context, name string) error {
	for {
		if err := callTool(name); !os.IsTimeout(err) {
			return err
		}
		if err := pause(ctx); err != nil {
			return err
		}
	}
}

func Forever(name string) error {
	for { // want "unbounded:"
		if err := callTool(name); !os.IsTimeout(err) {
			return err
		}
		time.Sleep(time.Second)
	}
}

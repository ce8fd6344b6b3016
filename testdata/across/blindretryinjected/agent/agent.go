// Package agent retries through interfaces whose implementations it does not import.
package agent

import (
	"context"
	"os"
)

type Source interface {
	Reply(ctx context.Context, question string) (string, error)
}

type Store interface {
	Keep(ctx context.Context, reply string) error
}

func Answer(ctx context.Context, source Source, store Store, question string) (reply string, err error) {
	for range 3 { // want "blindretry/ungated: Reply"
		if reply, err = source.Reply(ctx, question); err == nil {
			break
		}
	}
	for range 3 {
		if err = store.Keep(ctx, reply); err == nil {
			break
		}
	}
	return reply, err
}

func AnswerWithCare(ctx context.Context, source Source, question string) (reply string, err error) {
	for range 3 {
		if reply, err = source.Reply(ctx, question); !os.IsTimeout(err) {
			break
		}
	}
	return reply, err
}

package blindretry

import (
	"context"
	"sync"
	"time"

	"github.com/avast/retry-go/v5"
	"github.com/sashabaranov/go-openai"
)

// Only the last attempt records its error, so leaving early would hide the failure.
func recordsOnlyTheLast(ctx context.Context, c *openai.Client, req request) (failure error) {
	for i := range 3 {
		_, err := c.CreateChatCompletion(ctx, req)
		if err == nil {
			break
		}
		if i == 2 {
			failure = err
		}
	}
	return failure
}

// Leaving before the pause would keep the lock.
func holdsALock(ctx context.Context, c *openai.Client, req request, mu *sync.Mutex) (resp response, err error) {
	for range 3 {
		mu.Lock()
		resp, err = c.CreateChatCompletion(ctx, req)
		if err != nil {
			time.Sleep(time.Second)
			mu.Unlock()
			continue
		}
		mu.Unlock()
		break
	}
	return resp, err
}

// It needs a cap as well as a gate.
func forever(ctx context.Context, c *openai.Client, req request) response {
	for {
		resp, err := c.CreateChatCompletion(ctx, req)
		if err == nil {
			return resp
		}
	}
}

var retrier = retry.New(retry.Attempts(3))

// A gate would also hold for the retrier's other users.
func sharedRetrier(j job) error {
	return retrier.Do(j.ask)
}

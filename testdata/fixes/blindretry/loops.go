package blindretry

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/sashabaranov/go-openai"
)

type (
	request  = openai.ChatCompletionRequest
	response = openai.ChatCompletionResponse
)

func continues(ctx context.Context, c *openai.Client, req request) (resp response, err error) {
	for i := 0; i < 3; i++ {
		resp, err = c.CreateChatCompletion(ctx, req)
		if err != nil {
			log.Printf("attempt %d: %v", i, err)
			// Give the service a moment.
			time.Sleep(time.Second)
			continue
		}
		break
	}
	return resp, err
}

func keepsTheLastError(ctx context.Context, c *openai.Client, req request) (response, error) {
	var last error
	for range 3 {
		resp, err := c.CreateChatCompletion(ctx, req)
		if err == nil {
			return resp, nil
		}
		last = err
		log.Print("retrying")
	}
	return response{}, last
}

func nothingAfterTheTest(ctx context.Context, c *openai.Client, req request) (response, error) {
	for range 3 {
		if resp, err := c.CreateChatCompletion(ctx, req); err == nil {
			return resp, nil
		}
	}
	return response{}, errors.New("no answer")
}

func givesUp(ctx context.Context, c *openai.Client, req request) (response, error) {
	for attempt := 1; ; attempt++ {
		resp, err := c.CreateChatCompletion(ctx, req)
		if err == nil {
			return resp, nil
		}
		if attempt == 3 {
			return resp, fmt.Errorf("attempt %d: %w", attempt, err)
		}
		time.Sleep(time.Second)
	}
}

func oneTest(ctx context.Context, c *openai.Client, req request) (response, error) {
	for attempt := 1; ; attempt++ {
		resp, err := c.CreateChatCompletion(ctx, req)
		if err == nil || attempt == 3 {
			return resp, err
		}
	}
}

func emptyIsRetriedToo(ctx context.Context, c *openai.Client, req request) (resp response, err error) {
	for range 3 {
		resp, err = c.CreateChatCompletion(ctx, req)
		if err != nil || len(resp.Choices) == 0 {
			continue
		}
		break
	}
	return resp, err
}

func inTheCondition(ctx context.Context, c *openai.Client, req request) (response, error) {
	resp, err := c.CreateChatCompletion(ctx, req)
	for i := 0; err != nil && i < 2; i++ {
		resp, err = c.CreateChatCompletion(ctx, req)
	}
	return resp, err
}

func untilCancelled(ctx context.Context, c *openai.Client, req request) (*response, error) {
	for {
		resp, err := c.CreateChatCompletion(ctx, req)
		if err == nil {
			return &resp, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(time.Second):
		}
	}
}

// A break would look like success to the code after the loop.
func countsAfterwards(ctx context.Context, c *openai.Client, req request) (string, error) {
	var id string
	attempt := 0
	for ; attempt < 3; attempt++ {
		resp, err := c.CreateChatCompletion(ctx, req)
		if err == nil {
			id = resp.ID
			break
		}
	}
	if attempt == 3 {
		return "", errors.New("no answer")
	}
	return id, nil
}

func jumps(ctx context.Context, c *openai.Client, req request) (response, error) {
	attempts := 0
again:
	resp, err := c.CreateChatCompletion(ctx, req)
	if err != nil && attempts < 2 {
		attempts++
		goto again
	}
	return resp, err
}

func recurses(ctx context.Context, c *openai.Client, req request, left int) (response, error) {
	resp, err := c.CreateChatCompletion(ctx, req)
	if err != nil {
		if left == 0 {
			return resp, err
		}
		return recurses(ctx, c, req, left-1)
	}
	return resp, nil
}

func pausesInAHelper(ctx context.Context, c *openai.Client, req request, sleepOrCancel func() error) (resp response, err error) {
	for range 3 {
		resp, err = c.CreateChatCompletion(ctx, req)
		if err == nil {
			break
		}
		if stopped := sleepOrCancel(); stopped != nil {
			return resp, stopped
		}
	}
	return resp, err
}

package blindretry

import (
	"context"
	"fmt"
	"time"

	avast "github.com/avast/retry-go/v4"
	avast5 "github.com/avast/retry-go/v5"
	"github.com/cenkalti/backoff/v4"
	"github.com/cloudwego/eino/adk"
	"github.com/sashabaranov/go-openai"
	"github.com/sethvargo/go-retry"
)

func option(ctx context.Context, c *openai.Client, req request) (response, error) {
	return avast.DoWithData(
		func() (response, error) { return c.CreateChatCompletion(ctx, req) },
		avast.Attempts(3), // the first one counts
	)
}

func alwaysTrue(ctx context.Context, c *openai.Client, req request) (response, error) {
	return avast.DoWithData(func() (response, error) {
		return c.CreateChatCompletion(ctx, req)
	}, avast.RetryIf(func(error) bool { return true }))
}

func sharedOptions(ctx context.Context, c *openai.Client, req request) (response, error) {
	options := []avast.Option{avast.Attempts(3)}
	return avast.DoWithData(func() (response, error) { return c.CreateChatCompletion(ctx, req) }, options...)
}

func optionOfARetrier(ctx context.Context, c *openai.Client, req request) (response, error) {
	return avast5.NewWithData[response](avast5.Attempts(3)).Do(func() (response, error) { return c.CreateChatCompletion(ctx, req) })
}

func firstOption(j job) error {
	return avast5.New().Do(j.ask)
}

func permanent(ctx context.Context, c *openai.Client, req request) (response, error) {
	return backoff.RetryWithData(func() (response, error) {
		return c.CreateChatCompletion(ctx, req)
	}, backoff.NewExponentialBackOff())
}

func namedOperation(ctx context.Context, c *openai.Client, req request) error {
	ask := func() error {
		if _, err := c.CreateChatCompletion(ctx, req); err != nil {
			return fmt.Errorf("asking: %w", err)
		}
		return nil
	}
	return backoff.Retry(ask, backoff.NewExponentialBackOff())
}

type job struct{ client *openai.Client }

func (j job) ask() error {
	_, err := j.client.CreateChatCompletion(context.Background(), request{})
	return err
}

func method(j job) error {
	return backoff.Retry(j.ask, backoff.NewExponentialBackOff())
}

func retryable(ctx context.Context, c *openai.Client, req request) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewConstant(time.Second)), func(ctx context.Context) error {
		if _, err := c.CreateChatCompletion(ctx, req); err != nil {
			return retry.RetryableError(err)
		}
		return nil
	})
}

func settings(ctx context.Context) (*adk.ChatModelAgent, error) {
	return adk.NewChatModelAgent(ctx, &adk.ChatModelAgentConfig{
		ModelRetryConfig: &adk.ModelRetryConfig{
			MaxRetries: 3,
		},
	})
}

// Package settings tells frameworks to retry.
package settings

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/cloudwego/eino/adk"
	"google.golang.org/adk/v2/workflow"
	"trpc.group/trpc-go/trpc-agent-go/graph"
	"trpc.group/trpc-go/trpc-agent-go/tool"
)

func eino(retries int) []*adk.ModelRetryConfig {
	later := &adk.ModelRetryConfig{MaxRetries: 3}
	later.IsRetryAble = func(_ context.Context, err error) bool { return os.IsTimeout(err) }
	return []*adk.ModelRetryConfig{
		{MaxRetries: 3},       // want "ungated: the model request is retried"
		{MaxRetries: retries}, // want "ungated:"
		{MaxRetries: 3, IsRetryAble: func(context.Context, error) bool { return true }}, // want "ungated:"
		{MaxRetries: 3, ShouldRetry: func(_ context.Context, c *adk.RetryContext) *adk.RetryDecision { // want "ungated:"
			return &adk.RetryDecision{Retry: c.Err != nil}
		}},
		{MaxRetries: 3, IsRetryAble: func(_ context.Context, err error) bool { // want "permanent:"
			return os.IsTimeout(err) || errors.Is(err, fs.ErrPermission)
		}},

		later,
		{},
		{MaxRetries: 3, ShouldRetry: func(_ context.Context, c *adk.RetryContext) *adk.RetryDecision {
			if !os.IsTimeout(c.Err) {
				return nil
			}
			return &adk.RetryDecision{Retry: true}
		}},
		{MaxRetries: 3, ShouldRetry: func(_ context.Context, c *adk.RetryContext) *adk.RetryDecision {
			return &adk.RetryDecision{Retry: c.Err == nil && c.OutputMessage.Content == ""}
		}},
	}
}

func nodes() []*workflow.RetryConfig {
	gated := workflow.DefaultRetryConfig()
	gated.ShouldRetry = os.IsTimeout
	return []*workflow.RetryConfig{
		workflow.DefaultRetryConfig(), // want "ungated: .*ShouldRetry"
		{MaxAttempts: 3},              // want "ungated:"
		{MaxAttempts: 1},
		gated,
	}
}

func trpc() []*tool.RetryPolicy {
	return []*tool.RetryPolicy{
		{MaxAttempts: 3, RetryOn: func(context.Context, *tool.RetryInfo) (bool, error) { return true, nil }}, // want "ungated:"
		{MaxAttempts: 3},
		{MaxAttempts: 3, RetryOn: tool.DefaultRetryOn},
		{MaxAttempts: 3, RetryOn: func(_ context.Context, i *tool.RetryInfo) (bool, error) { return os.IsTimeout(i.Error), nil }},
	}
}

func trpcNodes() []graph.RetryPolicy {
	always := graph.RetryOnPredicate(func(error) bool { return true })
	return []graph.RetryPolicy{
		{MaxAttempts: 3, RetryOn: []graph.RetryCondition{always}}, // want "ungated: the node"
		{MaxAttempts: 3, RetryOn: []graph.RetryCondition{graph.RetryOnPredicate(os.IsTimeout)}},
		{MaxAttempts: 3, RetryOn: []graph.RetryCondition{graph.RetryOnErrors(os.ErrDeadlineExceeded)}},
		{MaxAttempts: 3},
		graph.WithSimpleRetry(3),
	}
}

// Package graph stands in for trpc-agent-go's package of that name.
package graph

type RetryCondition interface{ Match(err error) bool }

type RetryPolicy struct {
	MaxAttempts int
	RetryOn     []RetryCondition
}

func RetryOnErrors(targets ...error) RetryCondition { panic("stand-in") }

func RetryOnPredicate(match func(error) bool) RetryCondition { panic("stand-in") }

func WithSimpleRetry(attempts int) RetryPolicy { panic("stand-in") }

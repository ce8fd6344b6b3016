// Package workflow stands in for adk's package of that name.
package workflow

import "time"

type RetryConfig struct {
	MaxAttempts            int
	InitialDelay, MaxDelay time.Duration
	ShouldRetry            func(error) bool
}

func DefaultRetryConfig() *RetryConfig { panic("stand-in") }

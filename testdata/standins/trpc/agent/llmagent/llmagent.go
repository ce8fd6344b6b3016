// Package llmagent stands in for trpc-agent-go's package of that name.
package llmagent

import "trpc.group/trpc-go/trpc-agent-go/tool"

type (
	Options struct{}
	Option  func(*Options)
)

func WithToolCallRetryPolicy(policy *tool.RetryPolicy) Option { panic("stand-in") }

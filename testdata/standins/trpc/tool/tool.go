// Package tool stands in for trpc-agent-go's package of that name.
package tool

import "context"

type Declaration struct{ Name, Description string }

type Tool interface{ Declaration() *Declaration }

type CallableTool interface {
	Tool
	Call(ctx context.Context, jsonArgs []byte) (any, error)
}

type StreamableTool interface {
	Tool
	StreamableCall(ctx context.Context, jsonArgs []byte) (*StreamReader, error)
}

type (
	StreamReader struct{}
	StreamChunk  struct{ Content any }
)

type (
	BeforeToolResult struct{ CustomResult any }
	AfterToolResult  struct{ CustomResult any }
)

type AfterToolArgs struct {
	ToolCallID, ToolName string
	Arguments            []byte
	Result               any
	Error                error
}

type RetryInfo struct {
	ToolName    string
	Attempt     int
	Error       error
	ResultError bool
}

type RetryPolicy struct {
	MaxAttempts int
	RetryOn     func(context.Context, *RetryInfo) (bool, error)
}

func DefaultRetryOn(ctx context.Context, info *RetryInfo) (bool, error) { panic("stand-in") }

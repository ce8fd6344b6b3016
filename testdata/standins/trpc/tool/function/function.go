// Package function stands in for trpc-agent-go's package of that name.
package function

import (
	"context"

	"trpc.group/trpc-go/trpc-agent-go/tool"
)

type Option func(*options)

type options struct{}

func WithName(name string) Option { panic("stand-in") }

type (
	FunctionTool[I, O any]           struct{}
	StreamableFunctionTool[I, O any] struct{}
)

func (*FunctionTool[I, O]) Declaration() *tool.Declaration { panic("stand-in") }

func (*FunctionTool[I, O]) Call(ctx context.Context, jsonArgs []byte) (any, error) { panic("stand-in") }

func NewFunctionTool[I, O any](fn func(context.Context, I) (O, error), opts ...Option) *FunctionTool[I, O] {
	panic("stand-in")
}

func NewStreamableFunctionTool[I, O any](fn func(context.Context, I) (*tool.StreamReader, error), opts ...Option) *StreamableFunctionTool[I, O] {
	panic("stand-in")
}

// Package functiontool stands in for adk's package of that name.
package functiontool

import (
	"iter"

	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/tool"
)

type Config struct{ Name, Description string }

type (
	Func[A, R any]       func(agent.Context, A) (R, error)
	StreamingFunc[A any] func(agent.Context, A) iter.Seq2[string, error]
)

func New[A, R any](cfg Config, handler Func[A, R]) (tool.Tool, error) { panic("stand-in") }

func NewStreaming[A any](cfg Config, handler StreamingFunc[A]) (tool.Tool, error) { panic("stand-in") }

// Package llm is a project's own vocabulary, which adapters translate.
package llm

import "context"

type Mode int

const (
	Auto Mode = iota
	Required
	Off
)

type (
	ToolCall struct{ ID, Name, Arguments string }
	Request  struct {
		Model      string
		ToolChoice Mode
		Budget     int64
	}
	Reply struct {
		Text  string
		Calls []ToolCall
	}
	Provider interface {
		Chat(context.Context, Request) (Reply, error)
	}
)

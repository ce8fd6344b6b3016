// Package openai stands in for trpc-agent-go's package of that name.
package openai

type Option func(*options)

type options struct{}

func WithExtraFields(extraFields map[string]any) Option { panic("stand-in") }

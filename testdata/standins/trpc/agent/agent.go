// Package agent stands in for trpc-agent-go's package of that name.
package agent

type StopError struct{ Message string }

func (*StopError) Error() string { panic("stand-in") }

func NewStopError(message string) *StopError { panic("stand-in") }

type (
	RunOptions struct{}
	RunOption  func(*RunOptions)
)

func WithModelRequestExtraFields(fields map[string]any) RunOption { panic("stand-in") }

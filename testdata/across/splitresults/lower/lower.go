// Package lower leaves it to its importers to merge what it converts.
package lower

import (
	"github.com/anthropics/anthropic-sdk-go"
)

type Entry struct{ Role, CallID, Text string }

func Merged(log []Entry) (out []anthropic.MessageParam) {
	for _, e := range log {
		out = append(out, anthropic.NewUserMessage(anthropic.NewToolResultBlock(e.CallID, e.Text, false)))
	}
	return out
}

func Unmerged(log []Entry) (out []anthropic.MessageParam) {
	for _, e := range log {
		out = append(out, anthropic.NewUserMessage(anthropic.NewToolResultBlock(e.CallID, e.Text, false))) // want "splitresults/converter:"
	}
	return out
}

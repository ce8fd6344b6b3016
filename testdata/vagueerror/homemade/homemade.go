// Package homemade has its own loop, and no SDK.
package homemade

import "errors"

type ToolResult struct {
	Content, Code string
	IsError       bool
}

type action interface{ Perform() (string, error) }

type (
	vague struct{}
	clear struct{}
)

func (vague) Perform() (string, error) { return "", errors.New("internal error") } // want "generic:"

func (clear) Perform() (string, error) { return "", errors.New("the calendar is read-only") }

func dispatch(a action) ToolResult {
	out, err := a.Perform()
	if err != nil {
		return ToolResult{Content: "Error: " + err.Error(), IsError: true}
	}
	return ToolResult{Content: out}
}

func results() []ToolResult {
	return []ToolResult{
		dispatch(vague{}),
		dispatch(clear{}),
		{Content: "something went wrong", IsError: true}, // want "generic:"
		{IsError: true}, // want "empty: this failure has no text, so"
		{Content: "something went wrong", Code: "not_found", IsError: true},
		{Code: "not_found", IsError: true},
		{},
	}
}

func besideAnError() (ToolResult, error) { return ToolResult{IsError: true}, errors.New("closed") }

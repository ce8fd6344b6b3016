// Package names has the ways in which a small program says that something is a tool.
package names

import (
	"errors"
	"os"
)

var ErrNotFound = errors.New("not_found")

type ToolCall struct {
	ID, Name string
	Args     map[string]string
}

type ToolResult struct {
	ToolUseID, Content string
	IsError            bool
}

type Tool struct {
	Func     func(string) (string, error)
	Describe func() (string, error)
}

func read(name string) (string, error) {
	text, err := os.ReadFile(name)
	return string(text), err
}

func members(t Tool) {
	for range 3 { // want "ungated: Func"
		if _, err := t.Func(""); err == nil {
			break
		}
	}
	for range 3 {
		if _, err := t.Describe(); err == nil {
			break
		}
	}
}

func weatherTool(city string) (string, error) { return "", os.Remove(city) }
func installTool(name string) (string, error) { return "", os.Remove(name) }

func functions() {
	for range 3 { // want "ungated: weatherTool"
		if _, err := weatherTool("Oslo"); err == nil {
			break
		}
	}
	for range 3 {
		if _, err := installTool("stringer"); err == nil {
			break
		}
	}
}

func dispatch(call ToolCall) error { return os.Remove(call.Name) }
func archive(call ToolCall) error  { return os.Remove(call.ID) }

func givenTheCall(call ToolCall) {
	for range 3 { // want "ungated: dispatch"
		if dispatch(call) == nil {
			break
		}
	}
	for range 3 {
		if archive(call) == nil {
			break
		}
	}
}

func retryTool(op func() error) (err error) {
	for range 3 { // want "ungated:"
		if err = op(); err == nil {
			break
		}
	}
	return err
}

func answers(calls []ToolCall) (results []ToolResult) {
	for _, call := range calls {
		var text string
		var err error
		for range 3 { // want "ungated:"
			if text, err = read(call.Args["path"]); err == nil {
				break
			}
		}
		results = append(results, ToolResult{ToolUseID: call.ID, Content: text, IsError: err != nil})
		for range 3 {
			if os.WriteFile("transcript", []byte(text), 0o600) == nil {
				break
			}
		}
	}
	return results
}

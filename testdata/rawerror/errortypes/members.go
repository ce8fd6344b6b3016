package errortypes

import (
	"errors"
	"fmt"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

type quotaError struct{ Plan, Cause string }

func (e *quotaError) Error() string { return "quota of plan " + e.Plan }

func reserve(path string) error {
	if err := os.Mkdir(path, 0o755); err != nil {
		return fmt.Errorf("reserve %s: %w", path, err)
	}
	if err := os.Chmod(path, 0o700); err != nil {
		return fmt.Errorf("reserve: %w", &quotaError{"free", err.Error()}) // want "leak:"
	}
	return nil
}

// Members sends the fields of one error type, which says nothing of the other errors.
func Members(path string) *mcp.CallToolResult {
	var quota *quotaError
	if errors.As(reserve(path), &quota) {
		return mcp.NewToolResultError(quota.Plan + " is used up: " + quota.Cause)
	}
	return mcp.NewToolResultText("reserved")
}

// Events sends only the strings of a stream that also carries errors.
func Events(path string) *mcp.CallToolResult {
	events := make(chan any, 1)
	if data, err := os.ReadFile(path); err != nil {
		events <- fmt.Errorf("read: %w", err)
	} else {
		events <- string(data)
	}
	text, _ := (<-events).(string)
	return mcp.NewToolResultText(text)
}

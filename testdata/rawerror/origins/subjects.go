package origins

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/mark3labs/mcp-go/mcp"
)

type job struct{ Title, LastError string }

var jobs = map[string]*job{}

func Schedule(path string) {
	if err := os.Remove(path); err != nil {
		jobs[path] = &job{Title: "retry after " + err.Error(), LastError: err.Error()}
	}
}

func pause(id string) error {
	return fmt.Errorf("permission_denied: %s belongs to another user", jobs[id].Title)
}

func latest() error { return errors.New(jobs["latest"].LastError) }

// Job's first error only names its subject. The second is made of another error's text.
func Job(id string) *mcp.CallToolResult {
	if err := pause(id); err != nil {
		return mcp.NewToolResultError(err.Error())
	}
	return mcp.NewToolResultError(latest().Error()) // want "leak: .* from os.Remove"
}

func Exited(cmd *exec.Cmd) *mcp.CallToolResult {
	if err := cmd.Run(); err != nil {
		return mcp.NewToolResultError("the command exited: " + err.Error())
	}
	return mcp.NewToolResultText("done")
}

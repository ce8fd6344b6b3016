// Package text holds the ways in which an error becomes text.
package text

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
)

func Method(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*os\.Remove`
	}
	return mcp.NewToolResultText("removed")
}

func Verbs(path string, style int) *mcp.CallToolResult {
	err := os.Remove(path)
	if err == nil {
		return mcp.NewToolResultText("removed")
	}
	switch style {
	case 0:
		return mcp.NewToolResultError(fmt.Sprintf("remove: %v", err)) // want "leak:"
	case 1:
		return mcp.NewToolResultError(fmt.Sprintf("remove %s: %s", path, err)) // want "leak:"
	case 2:
		return mcp.NewToolResultError(fmt.Sprintf("remove: %+v", err)) // want "leak:"
	case 3:
		return mcp.NewToolResultError(fmt.Sprintf(`{"error": %q}`, err)) // want "leak:"
	case 4:
		return mcp.NewToolResultError(fmt.Sprintf("%[2]v (%[1]s)", path, err)) // want "leak:"
	case 5:
		return mcp.NewToolResultError(fmt.Sprint("remove: ", err)) // want "leak:"
	case 6:
		return mcp.NewToolResultError(fmt.Sprintln("remove:", err)) // want "leak:"
	}
	return mcp.NewToolResultError(string(fmt.Appendf(nil, "remove: %v", err))) // want "leak:"
}

func OperandLine(from, to string) *mcp.CallToolResult {
	if err := os.Rename(from, to); err != nil {
		return mcp.NewToolResultError(fmt.Sprintf(
			"moving %s to %s: %v",
			from,
			to,
			err, // want "leak:"
		))
	}
	return mcp.NewToolResultText("moved")
}

func WrappedFirst(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		wrapped := fmt.Errorf("remove %s: %w", path, err)
		return mcp.NewToolResultError(wrapped.Error()) // want `leak: .*os\.Remove`
	}
	return mcp.NewToolResultText("removed")
}

func Concrete(path string) *mcp.CallToolResult {
	err := os.Remove(path)
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return mcp.NewToolResultError(pathErr.Error()) // want "leak:"
	}
	return mcp.NewToolResultText("removed")
}

func SentTwice(path string, brief bool) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		msg := err.Error() // want "leak:"
		if brief {
			return mcp.NewToolResultError(msg)
		}
		return mcp.NewToolResultError("could not remove " + path + ": " + msg)
	}
	return mcp.NewToolResultText("removed")
}

func OnlyTested(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		if strings.Contains(err.Error(), "no such file") {
			return mcp.NewToolResultError("not_found: " + path)
		}
		return mcp.NewToolResultError("permission_denied: " + path)
	}
	return mcp.NewToolResultText("removed")
}

func OnlyWhether(path string) *mcp.CallToolResult {
	_, err := os.Stat(path)
	return mcp.NewToolResultText(fmt.Sprintf("exists: %t, missing: %v", err == nil, errors.Is(err, fs.ErrNotExist)))
}

func OnlyCounted(paths []string) *mcp.CallToolResult {
	var problems []string
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			problems = append(problems, err.Error())
		}
	}
	log.Print(problems)
	return mcp.NewToolResultText(fmt.Sprintf("%d of %d files stay", len(problems), len(paths)))
}

func OtherResult(path string) *mcp.CallToolResult {
	data, err := os.ReadFile(path)
	if err != nil {
		return mcp.NewToolResultError("not_found: " + path)
	}
	return mcp.NewToolResultText(fmt.Sprintf("%s", data))
}

func OnlyExitCode(cmd *exec.Cmd) *mcp.CallToolResult {
	var exit *exec.ExitError
	if errors.As(cmd.Run(), &exit) {
		return mcp.NewToolResultText(fmt.Sprintf("exit code %d", exit.ExitCode()))
	}
	return mcp.NewToolResultText("exit code 0")
}

type gauge struct{ drift float64 }

func (g gauge) Error() float64 { return g.drift }

func NotAnError(g gauge) *mcp.CallToolResult {
	err := g.Error()
	return mcp.NewToolResultText(fmt.Sprintf("measurement error: %v", err))
}

func ForGoCaller(path string) (*mcp.CallToolResult, string) {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultError("not_found: " + path), err.Error()
	}
	return mcp.NewToolResultText("removed"), ""
}

// Package helpers shows where a finding lies when a helper is involved.
package helpers

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/mark3labs/mcp-go/mcp"
)

func fail(err error) *mcp.CallToolResult {
	return mcp.NewToolResultError(err.Error()) // want "leak:"
}

func TakesError(from, to string) *mcp.CallToolResult {
	if from == "" {
		return fail(errors.New("from is required"))
	}
	if err := os.Link(from, to); err != nil {
		return fail(err)
	}
	if err := os.Remove(from); err != nil {
		return fail(fmt.Errorf("unlink: %w", err))
	}
	return mcp.NewToolResultText("moved")
}

func reject(err error) *mcp.CallToolResult { return mcp.NewToolResultError(err.Error()) }

func OnlyCleanErrors(req mcp.CallToolRequest) *mcp.CallToolResult {
	name, err := req.RequireString("name")
	if err != nil {
		return reject(err)
	}
	if len(name) > 40 {
		return reject(errors.New("name must be at most 40 characters"))
	}
	return mcp.NewToolResultText(name)
}

func explain(step string, err error) string {
	return fmt.Sprintf("%s: %v", step, err) // want "leak:"
}

func MakesText(from, to string) *mcp.CallToolResult {
	if err := os.Link(from, to); err != nil {
		return mcp.NewToolResultError(explain("link", err))
	}
	if err := os.Remove(from); err != nil {
		return mcp.NewToolResultError(explain("unlink", err))
	}
	return mcp.NewToolResultText("moved")
}

func sentence(err error) string { return err.Error() + "." }

// JudgedPerCall sends the helper's text only when the error is clean.
func JudgedPerCall(req mcp.CallToolRequest) *mcp.CallToolResult {
	path, err := req.RequireString("path")
	if err != nil {
		return mcp.NewToolResultError(sentence(err))
	}
	if err := os.Remove(path); err != nil {
		log.Print(sentence(err))
		return mcp.NewToolResultError("not_found: " + path)
	}
	return mcp.NewToolResultText("removed")
}

func failText(text string) *mcp.CallToolResult { return mcp.NewToolResultError("error: " + text) }

func failf(format string, args ...any) *mcp.CallToolResult {
	return failText(fmt.Sprintf(format, args...))
}

func failAt(step, format string, args ...any) *mcp.CallToolResult {
	return failf(step+": "+format, args...)
}

func TakesStringOrFormat(from, to string) *mcp.CallToolResult {
	if from == to {
		return failf("invalid_input: %q is both source and target", from)
	}
	if err := os.Link(from, to); err != nil {
		return failText(err.Error()) // want "leak:"
	}
	if err := os.Chmod(to, 0o600); err != nil {
		return failf("chmod %s: %v", to, err) // want "leak:"
	}
	if err := os.Remove(from); err != nil {
		return failAt("unlink", "%v", err) // want "leak:"
	}
	return mcp.NewToolResultText("moved")
}

func clip(s string) string { return s[:min(len(s), 500)] }

func SharedWithLog(path string) *mcp.CallToolResult {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Print(clip(err.Error()))
		return mcp.NewToolResultError(clip("not_found: " + path))
	}
	return mcp.NewToolResultText(clip(string(data)))
}

func logAndSay(public, private string) *mcp.CallToolResult {
	log.Print(private)
	return mcp.NewToolResultError(public)
}

func logAndCategorise(err error) *mcp.CallToolResult {
	slog.Error("tool failed", "cause", err.Error())
	if errors.Is(err, fs.ErrNotExist) {
		return mcp.NewToolResultError("not_found: no such file")
	}
	return mcp.NewToolResultError("transient_failure: try again")
}

func OnlyLogged(from, to string) *mcp.CallToolResult {
	if err := os.Link(from, to); err != nil {
		return logAndSay("not_found: "+from, err.Error())
	}
	if err := os.Remove(from); err != nil {
		return logAndCategorise(err)
	}
	return mcp.NewToolResultText("moved")
}

func both(err error) (public, private string) { return "not_found: no such file", err.Error() }

func OtherReturnValue(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		public, private := both(err)
		log.Print(private)
		return mcp.NewToolResultError(public)
	}
	return mcp.NewToolResultText("removed")
}

func walk(dir string, depth int) string {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err.Error() // want `leak: .*os\.ReadDir`
	}
	text := dir
	for _, e := range entries[:min(depth, len(entries))] {
		text += "\n" + walk(filepath.Join(dir, e.Name()), depth-1)
	}
	return text
}

func Recursive(dir string) *mcp.CallToolResult { return mcp.NewToolResultText(walk(dir, 3)) }

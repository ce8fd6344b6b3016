package errortypes

import (
	"context"
	"fmt"
	"net/http"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

// appError serves both the tools and the web pages.
type appError struct{ Code, Message string }

func (e *appError) Error() string { return e.Code + ": " + e.Message }

func internalError(message string) error { return &appError{"internal", message} }

func Page(w http.ResponseWriter, _ *http.Request) {
	if _, err := os.Stat("index.html"); err != nil {
		http.Error(w, internalError(err.Error()).Error(), http.StatusInternalServerError)
	}
}

type Archive interface {
	Purge(ctx context.Context, path string) error
	Seal(ctx context.Context, path string) error
}

type disk struct{}

func (disk) Purge(_ context.Context, path string) error {
	if err := os.RemoveAll(path); err != nil {
		return internalError(err.Error()) // want "leak:"
	}
	return nil
}

func (disk) Seal(_ context.Context, path string) error {
	if os.Chmod(path, 0o400) != nil {
		return &quotaError{Plan: "free"}
	}
	return nil
}

// Archived gives one argument to an interface, which is no dispatch of tools.
func Archived(ctx context.Context, archive Archive, req mcp.CallToolRequest) *mcp.CallToolResult {
	path, _ := req.RequireString("path")
	if err := archive.Seal(ctx, path); err != nil {
		return mcp.NewToolResultError(err.Error())
	}
	if err := archive.Purge(ctx, path); err != nil {
		return mcp.NewToolResultError(err.Error())
	}
	return mcp.NewToolResultText("archived")
}

func Command(path string) error {
	if err := os.Chdir(path); err != nil {
		return &quotaError{Cause: err.Error()}
	}
	return nil
}

func ping(url string) error {
	if resp, _ := http.Head(url); resp != nil && resp.StatusCode != http.StatusOK {
		return fmt.Errorf("the archive answered with HTTP %d", resp.StatusCode)
	}
	return nil
}

func Pinged(url string) *mcp.CallToolResult {
	if err := ping(url); err != nil {
		return mcp.NewToolResultError(err.Error())
	}
	return mcp.NewToolResultText("up")
}

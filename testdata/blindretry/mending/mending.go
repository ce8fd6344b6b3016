// Package mending changes the world between two attempts.
package mending

import (
	"context"
	"os/exec"

	"github.com/mark3labs/mcp-go/mcp"
)

func git(ctx context.Context, args ...string) error {
	return exec.CommandContext(ctx, "git", args...).Run()
}

func Publish(ctx context.Context, branch string) *mcp.CallToolResult {
	for range 3 {
		err := git(ctx, "push", "origin", branch)
		if err == nil {
			return mcp.NewToolResultText("pushed")
		}
		_ = git(ctx, "pull", "--rebase", "origin", branch)
	}
	return mcp.NewToolResultError("conflict")
}

func Insist(ctx context.Context, branch string) *mcp.CallToolResult {
	for range 3 { // want "ungated:"
		if git(ctx, "push", "origin", branch) == nil {
			return mcp.NewToolResultText("pushed")
		}
	}
	return mcp.NewToolResultError("conflict")
}

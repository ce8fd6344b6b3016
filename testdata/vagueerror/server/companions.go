package server

import (
	"fmt"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

func fetch(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "internal error", err
	}
	return string(data), nil
}

func besideAnError(path string) *mcp.CallToolResult {
	text, err := fetch(path)
	if err != nil {
		return mcp.NewToolResultError("transient_failure")
	}
	return mcp.NewToolResultText(text)
}

type report struct{ Status, Detail string }

func (r report) render() string {
	if r.Status == "error" {
		return r.Detail
	}
	return fmt.Sprintf("status: %s", r.Status)
}

func besideADetail(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultError(report{Status: "error", Detail: "the file is locked"}.render())
	}
	return mcp.NewToolResultText("removed")
}

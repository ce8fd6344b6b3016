// Package cached answers in spite of an error.
package cached

import (
	"fmt"
	"net/http"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

type job struct {
	Name string
	Err  error
}

func stateOfAJob(j job) *mcp.CallToolResult {
	if j.Err != nil {
		return mcp.NewToolResultText(fmt.Sprintf("Job %s failed: %v", j.Name, j.Err))
	}
	return mcp.NewToolResultText("running")
}

func worksAround(path string) *mcp.CallToolResult {
	data, err := os.ReadFile(path)
	if err != nil {
		entries, dirErr := os.ReadDir(path)
		if dirErr != nil {
			return mcp.NewToolResultError("cannot read it")
		}
		return mcp.NewToolResultText(fmt.Sprintf("It cannot be read as a file. Its entries: %v", entries))
	}
	return mcp.NewToolResultText(string(data))
}

func storedStatus(last struct{ StatusCode int }) *mcp.CallToolResult {
	if last.StatusCode >= 400 {
		return mcp.NewToolResultText(fmt.Sprintf("the last delivery got status %d", last.StatusCode))
	}
	return mcp.NewToolResultText("delivered")
}

func redirected(resp *http.Response) *mcp.CallToolResult {
	if resp.StatusCode >= 300 && resp.StatusCode < 400 {
		return mcp.NewToolResultText(fmt.Sprintf("%d to %s", resp.StatusCode, resp.Header.Get("Location")))
	}
	return mcp.NewToolResultText("arrived")
}

func notFoundIsAnAnswer(resp *http.Response) *mcp.CallToolResult {
	if resp.StatusCode != http.StatusOK {
		return mcp.NewToolResultText("no entry")
	}
	return mcp.NewToolResultText("found")
}

func explainsACode(req mcp.CallToolRequest) *mcp.CallToolResult {
	switch req.GetString("code", "") {
	case "E1":
		return mcp.NewToolResultText("invalid token")
	case "E2":
		return mcp.NewToolResultText("missing header")
	}
	return mcp.NewToolResultText("no such code")
}

func searchesForErrors(req mcp.CallToolRequest, count int) *mcp.CallToolResult {
	if req.GetBool("errors_only", false) {
		return mcp.NewToolResultText(fmt.Sprintf("%d error lines", count))
	}
	return mcp.NewToolResultText(fmt.Sprintf("%d lines", count))
}

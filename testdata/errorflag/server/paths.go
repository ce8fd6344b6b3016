// Package server holds MCP tools that meet each sort of failure.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strconv"

	"github.com/mark3labs/mcp-go/mcp"
)

func printed(path string) *mcp.CallToolResult {
	data, err := os.ReadFile(path)
	if err != nil {
		return mcp.NewToolResultText(fmt.Sprintf("reading %s: %v", path, err)) // want "unset: the result from NewToolResultText is built after an error but does not set the error flag"
	}
	return mcp.NewToolResultText(string(data))
}

func fixedWords(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultText("That file is unavailable") // want "unset:"
	}
	return mcp.NewToolResultText("removed")
}

func inElse(path string) *mcp.CallToolResult {
	if data, err := os.ReadFile(path); err == nil {
		return mcp.NewToolResultText(string(data))
	} else {
		return mcp.NewToolResultText("cannot read " + path) // want "unset:"
	}
}

func afterSuccessReturns(path string) *mcp.CallToolResult {
	data, err := os.ReadFile(path)
	if err == nil {
		return mcp.NewToolResultText(string(data))
	}
	return mcp.NewToolResultText(err.Error()) // want "unset:"
}

func literal(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return &mcp.CallToolResult{Content: []mcp.Content{mcp.NewTextContent("cannot remove it")}, IsError: false} // want "unset: .* does not set IsError"
	}
	return mcp.NewToolResultText("removed")
}

func asJSON(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		body, _ := json.Marshal(map[string]any{"success": false, "error": err.Error()})
		return mcp.NewToolResultText(string(body)) // want "unset:"
	}
	return mcp.NewToolResultText(`{"success": true}`)
}

func flagged(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultError("cannot remove it")
	}
	return mcp.NewToolResultText("removed")
}

func flaggedAfterwards(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		result := mcp.NewToolResultText("cannot remove it")
		result.IsError = true
		return result
	}
	return mcp.NewToolResultText("removed")
}

func failed(result *mcp.CallToolResult) *mcp.CallToolResult {
	result.IsError = true
	return result
}

func flaggedByHelper(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return failed(mcp.NewToolResultText("cannot remove it"))
	}
	return mcp.NewToolResultText("removed")
}

func besideAnError(path string) (*mcp.CallToolResult, error) {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultText("cannot remove it"), err
	}
	return mcp.NewToolResultText("removed"), nil
}

func recovered(run func() string) (result *mcp.CallToolResult) {
	defer func() {
		if r := recover(); r != nil {
			result = mcp.NewToolResultText("the tool crashed") // want "unset: .* after a panic"
		}
	}()
	return mcp.NewToolResultText(run())
}

func recoveredAndFlagged(run func() string) (result *mcp.CallToolResult) {
	defer func() {
		if recover() != nil {
			result = mcp.NewToolResultError("the tool crashed")
		}
	}()
	return mcp.NewToolResultText(run())
}

func byName(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	switch req.Params.Name {
	case "ping":
		return mcp.NewToolResultText("pong"), nil
	case "mood":
		return mcp.NewToolResultText("unknown"), nil
	default:
		return mcp.NewToolResultText("unknown tool " + req.Params.Name), nil // want "unset: .* after an unknown tool"
	}
}

func checksArguments(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	city, err := req.RequireString("city")
	if err != nil {
		return mcp.NewToolResultText(err.Error()), nil // want "unset:"
	}
	days, ok := req.GetArguments()["days"].(string)
	if !ok || days == "" {
		return mcp.NewToolResultText("days is required"), nil // want "unset: .* after a failed argument check"
	}
	if _, err := strconv.Atoi(days); err != nil {
		return mcp.NewToolResultText("days must be a number"), nil // want "unset:"
	}
	if req.GetString("unit", "") != "celsius" {
		return mcp.NewToolResultText("invalid unit"), nil // want "unset: .* after a failed argument check"
	}
	if !req.GetBool("confirm", false) {
		return mcp.NewToolResultText("Confirmation is required: call again with confirm set"), nil
	}
	if req.GetBool("dry_run", false) {
		return mcp.NewToolResultText("dry run: nothing was asked"), nil
	}
	if req.GetString("topic", "") == "help" {
		return mcp.NewToolResultText("Give a city and a number of days. Both are required; an invalid one is an error."), nil
	}
	return mcp.NewToolResultText("sunny in " + city), nil
}

func status(resp *http.Response, body string) *mcp.CallToolResult {
	if resp.StatusCode != http.StatusOK {
		return mcp.NewToolResultText("the service answered " + resp.Status) // want "unset: .* after a bad HTTP status"
	}
	return mcp.NewToolResultText(body)
}

func statusRange(resp *http.Response, body string) *mcp.CallToolResult {
	if resp.StatusCode < 200 || resp.StatusCode >= 300 {
		return mcp.NewToolResultText(fmt.Sprintf("HTTP %d: %s", resp.StatusCode, body)) // want "unset: .* after a bad HTTP status"
	}
	return mcp.NewToolResultText(body)
}

func expectedStatus(resp *http.Response, body string) *mcp.CallToolResult {
	switch {
	case resp.StatusCode == http.StatusNotFound:
		return mcp.NewToolResultText("nobody has starred it")
	case resp.StatusCode == http.StatusForbidden:
		return mcp.NewToolResultText("Error: the token lacks a scope") // want "unset:"
	case resp.StatusCode >= 400:
		return mcp.NewToolResultError("the service answered " + resp.Status)
	case resp.StatusCode != http.StatusOK:
		return mcp.NewToolResultText("queued")
	}
	return mcp.NewToolResultText(body)
}

func secondGoodStatus(resp *http.Response, body string) *mcp.CallToolResult {
	if resp.StatusCode != http.StatusOK {
		if resp.StatusCode == http.StatusNoContent {
			return mcp.NewToolResultText("nothing is there")
		}
		return mcp.NewToolResultText("the service answered " + resp.Status) // want "unset:"
	}
	return mcp.NewToolResultText(body)
}

var errQueued = errors.New("queued")

func restOfTheKinds(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		if errors.Is(err, os.ErrNotExist) {
			return mcp.NewToolResultText("Could not find it, so nothing is left to do")
		}
		return mcp.NewToolResultText(err.Error()) // want "unset:"
	}
	return mcp.NewToolResultText("removed")
}

func otherLanguage(path string) *mcp.CallToolResult {
	if err := os.Remove(path); err != nil {
		return mcp.NewToolResultText("删除失败") // want "unset:"
	}
	if err := os.Remove(path + ".bak"); err != nil {
		return mcp.NewToolResultText("删除成功，备份删除失败")
	}
	return mcp.NewToolResultText("删除成功")
}

func recognised(start func() error) *mcp.CallToolResult {
	err := start()
	if errors.Is(err, os.ErrExist) {
		return mcp.NewToolResultText("it runs already")
	}
	if errors.Is(err, os.ErrPermission) {
		return mcp.NewToolResultText("Failed to start: permission denied") // want "unset:"
	}
	if err != nil {
		if err == errQueued {
			return mcp.NewToolResultText("it will start soon")
		}
		return mcp.NewToolResultError("cannot start it")
	}
	return mcp.NewToolResultText("started")
}

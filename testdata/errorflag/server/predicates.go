package server

import (
	"log"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

func hasFailed(err error) bool { return err != nil }

func hasWorked(err error) bool { return !hasFailed(err) }

func loggedFailure(err error) bool {
	if err != nil {
		log.Print(err)
		return true
	}
	return false
}

func isGone(err error) bool { return os.IsNotExist(err) }

func byPredicate(path string) *mcp.CallToolResult {
	if err := os.Remove(path); hasFailed(err) {
		return mcp.NewToolResultText("the file is unavailable") // want "unset: .* after an error"
	}
	if err := os.Remove(path + ".bak"); !hasWorked(err) {
		return mcp.NewToolResultText("the backup is unavailable") // want "unset: .* after an error"
	}
	if err := os.Remove(path + ".tmp"); loggedFailure(err) {
		return mcp.NewToolResultText("the draft is unavailable") // want "unset: .* after an error"
	}
	return mcp.NewToolResultText("removed")
}

func notByPredicate(path string) *mcp.CallToolResult {
	_, err := os.Stat(path + ".errors")
	if isGone(err) {
		return mcp.NewToolResultText("the list of errors does not exist yet")
	}
	if hasWorked(err) {
		return mcp.NewToolResultText("the job has logged errors")
	}
	return mcp.NewToolResultError("transient_failure")
}

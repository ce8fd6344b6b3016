// Package server words failures for MCP.
package server

import (
	"database/sql"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

const apology = "Sorry, an unexpected error occurred. Please try again later."

func stock(id string) []*mcp.CallToolResult {
	return []*mcp.CallToolResult{
		mcp.NewToolResultError("something went wrong"),        // want `generic: "something went wrong" is all that the model learns`
		mcp.NewToolResultError("Internal Server Error"),       // want "generic:"
		mcp.NewToolResultError("tool failed"),                 // want "generic:"
		mcp.NewToolResultError(`{"error": "internal_error"}`), // want "generic:"
		mcp.NewToolResultError(apology),                       // want "generic:"
		mcp.NewToolResultError(""),                            // want "empty: this failure has no text, so"
		{IsError: true},                                       // want "empty:"

		mcp.NewToolResultError("not_found"),
		mcp.NewToolResultError("unknown tool"),
		mcp.NewToolResultError("Error: unknown function"),
		mcp.NewToolResultError("error: bad request"),
		mcp.NewToolResultError("the request timed out"),
		mcp.NewToolResultError("error: the server is not running"),
		mcp.NewToolResultError("at most 20 ids fit in one call"),
		mcp.NewToolResultError("cannot delete the default branch"),
		mcp.NewToolResultError("internal error, reference " + id),
		mcp.NewToolResultErrorf("tool %s failed", id),
		mcp.NewToolResultText(""),
		mcp.NewToolResultText("no errors"),
		{IsError: true, StructuredContent: map[string]any{"error": "failed", "code": "not_found"}},
	}
}

func logLevel(severe bool) *mcp.CallToolResult {
	if severe {
		return mcp.NewToolResultText("error") // the answer, not a failure
	}
	return mcp.NewToolResultText("info")
}

func refuse(text string) *mcp.CallToolResult { return mcp.NewToolResultError(text) }

func refuseBecause(text string, err error) *mcp.CallToolResult {
	return mcp.NewToolResultError(fmt.Sprintf("%s: %v", text, err))
}

func hide(err error) *mcp.CallToolResult {
	log.Print("something went wrong: ", err)
	return mcp.NewToolResultError("operation failed") // want "generic:"
}

func throughHelpers(path string) *mcp.CallToolResult {
	if _, err := os.Stat(path); err != nil {
		return refuse("an error occurred") // want "generic:"
	}
	if _, err := os.Open(path); err != nil {
		return refuseBecause("an error occurred", err)
	}
	if _, err := os.Readlink(path); err != nil {
		return mcp.NewToolResultErrorFromErr("request failed", err)
	}
	if err := os.Chmod(path, 0); err != nil {
		return refuse("") // want "empty:"
	}
	if err := os.Remove(path); err != nil {
		return hide(err)
	}
	return nil
}

func refuseWith(text string, err error) *mcp.CallToolResult {
	if err != nil {
		text = fmt.Sprintf("%s: %v", text, err)
	}
	return mcp.NewToolResultError(text)
}

func refusef(format string, operands ...any) *mcp.CallToolResult {
	if len(operands) == 0 {
		return mcp.NewToolResultError(format)
	}
	return mcp.NewToolResultError(fmt.Sprintf(format, operands...))
}

func refuseAndLog(text string, err error) *mcp.CallToolResult {
	log.Print(err)
	return mcp.NewToolResultError(text)
}

func optionalDetail(err error) []*mcp.CallToolResult {
	return []*mcp.CallToolResult{
		refuseWith("request failed", err),
		refuseWith("request failed", nil), // want "generic:"
		refusef("request failed: %v", err),
		refusef("request failed"),           // want "generic:"
		refuseAndLog("request failed", err), // want "generic:"
	}
}

func lastResort(reason string, err error) *mcp.CallToolResult {
	if reason == "" {
		reason = "unknown error"
	}
	if err == nil {
		return mcp.NewToolResultError(reason)
	}
	return nil
}

func startsVague(err error) *mcp.CallToolResult {
	text := "tool failed"
	if err != nil {
		text = err.Error()
	}
	return mcp.NewToolResultError(text)
}

func lastOfSeveral(err error) *mcp.CallToolResult {
	switch {
	case errors.Is(err, os.ErrNotExist):
		return mcp.NewToolResultError("not_found: no such file")
	case errors.Is(err, os.ErrPermission):
		return mcp.NewToolResultError("permission_denied: the file is private")
	}
	return mcp.NewToolResultError("internal error") // want "generic:"
}

func filledLater(text string) *mcp.CallToolResult {
	result := &mcp.CallToolResult{IsError: true}
	result.Content = append(result.Content, mcp.NewTextContent(text))
	return result
}

func steps(path string) *mcp.CallToolResult {
	if _, err := os.Stat(path); err != nil {
		return mcp.NewToolResultError("failed to read the file") // want `causeless: "failed to read the file" names the step`
	}
	if _, err := os.Open(path); err != nil {
		return mcp.NewToolResultError("upload failed") // want "causeless:"
	}
	if _, err := os.Readlink(path); err != nil {
		return mcp.NewToolResultError("failed to follow the link: it is a plain file")
	}
	return mcp.NewToolResultError("unable to write because the disk is full")
}

func anyErrorIsMissing(row *sql.Row) *mcp.CallToolResult {
	if err := row.Scan(); err != nil {
		return mcp.NewToolResultError("order not found") // want `miscategorised: "order not found" is sent for any error`
	}
	return nil
}

func anyErrorIsMissingByName(row *sql.Row, id string) *mcp.CallToolResult {
	if err := row.Scan(); err != nil {
		return mcp.NewToolResultError(fmt.Sprintf("order %s not found", id)) // want "miscategorised:"
	}
	return nil
}

func leavesRoomForOtherCauses(row *sql.Row) *mcp.CallToolResult {
	if err := row.Scan(); err != nil {
		return mcp.NewToolResultError("order not found, or the database is down")
	}
	if err := row.Err(); err != nil {
		return mcp.NewToolResultError("order not found: " + err.Error())
	}
	return nil
}

func asksWhetherItExists(path string) *mcp.CallToolResult {
	if _, err := os.Stat(path); err != nil {
		return mcp.NewToolResultError("file not found")
	}
	return nil
}

func testedFirst(row *sql.Row) *mcp.CallToolResult {
	err := row.Scan()
	if errors.Is(err, sql.ErrNoRows) {
		return mcp.NewToolResultError("order not found")
	}
	if err != nil {
		if os.IsNotExist(err) {
			return mcp.NewToolResultError("database not found")
		}
		return mcp.NewToolResultError("transient_failure: the database is down")
	}
	return nil
}

var orders = map[string]int{}

func find(id string) error {
	if _, ok := orders[id]; !ok {
		return errors.New("no such order")
	}
	return nil
}

func canOnlyBeMissing(id string) *mcp.CallToolResult {
	if err := find(id); err != nil {
		return mcp.NewToolResultError("order not found")
	}
	return nil
}

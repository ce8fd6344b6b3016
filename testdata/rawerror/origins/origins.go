// Package origins sorts errors by where they come from.
package origins

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
)

func Database(db *sql.DB, id string) *mcp.CallToolResult {
	var name string
	if err := db.QueryRow("select name from guests where id = ?", id).Scan(&name); err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*\(\*sql\.Row\)\.Scan`
	}
	return mcp.NewToolResultText(name)
}

func HoldsURL(c *http.Client, req *http.Request) *mcp.CallToolResult {
	resp, err := c.Do(req)
	if err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*\(\*http\.Client\)\.Do.*URL`
	}
	defer resp.Body.Close()
	return mcp.NewToolResultText(resp.Status)
}

func HoldsPath(name string) *mcp.CallToolResult {
	data, err := os.ReadFile(name)
	if err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*os\.ReadFile.*path`
	}
	return mcp.NewToolResultText(string(data))
}

func Dependency(ctx context.Context, c *client.Client) *mcp.CallToolResult {
	if err := c.Ping(ctx); err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*Ping`
	}
	return mcp.NewToolResultText("up")
}

func CategoryDoesNotCure(name string) *mcp.CallToolResult {
	if _, err := os.Stat(name); err != nil {
		return mcp.NewToolResultError("not_found: " + err.Error()) // want "leak:"
	}
	return mcp.NewToolResultText("present")
}

func flush(f *os.File) error {
	if err := f.Sync(); err != nil {
		return fmt.Errorf("sync: %v", err)
	}
	return nil
}

func finish(f *os.File) error { return errors.Join(errors.New("finishing"), flush(f)) }

func HoweverWrapped(f *os.File) *mcp.CallToolResult {
	if err := finish(f); err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*\(\*os\.File\)\.Sync`
	}
	return mcp.NewToolResultText("saved")
}

func Configuration(settings *os.File) *mcp.CallToolResult {
	var limits map[string]int
	if err := json.NewDecoder(settings).Decode(&limits); err != nil {
		return mcp.NewToolResultError("invalid settings: " + err.Error()) // want "leak:"
	}
	return mcp.NewToolResultText(fmt.Sprint(limits))
}

type Hotel struct{ taken map[string]bool }

var errFull = errors.New("every room is taken")

func (h *Hotel) book(room string) error {
	if len(h.taken) >= 40 {
		return errFull
	}
	if h.taken[room] {
		return fmt.Errorf("somebody sleeps in %s", room)
	}
	h.taken[room] = true
	return nil
}

func (h *Hotel) OwnWords(room string) *mcp.CallToolResult {
	if err := h.book(room); err != nil {
		return mcp.NewToolResultError(err.Error()) // want "uncategorised:"
	}
	return mcp.NewToolResultText("booked")
}

func (h *Hotel) StepIsNoCategory(room string) *mcp.CallToolResult {
	if err := h.book(room); err != nil {
		return mcp.NewToolResultErrorf("failed to book: %v", err) // want "uncategorised:"
	}
	return mcp.NewToolResultText("booked")
}

func (h *Hotel) InternalIsNoCategory(room string) *mcp.CallToolResult {
	if err := h.book(room); err != nil {
		return mcp.NewToolResultError("internal error: " + err.Error()) // want "uncategorised:"
	}
	return mcp.NewToolResultText("booked")
}

func (h *Hotel) CuredByPhrase(room string) *mcp.CallToolResult {
	if err := h.book(room); err != nil {
		return mcp.NewToolResultErrorf("invalid room: %v", err)
	}
	return mcp.NewToolResultText("booked")
}

const codeInvalid = "INVALID_INPUT"

func (h *Hotel) CuredByField(room string) *mcp.CallToolResult {
	if err := h.book(room); err != nil {
		data, _ := json.Marshal(map[string]string{"code": codeInvalid, "message": err.Error()})
		return mcp.NewToolResultError(string(data))
	}
	return mcp.NewToolResultText("booked")
}

func (h *Hotel) CuredLater(room string) *mcp.CallToolResult {
	if err := h.book(room); err != nil {
		reason := err.Error()
		return mcp.NewToolResultError("permission_denied: " + reason)
	}
	return mcp.NewToolResultText("booked")
}

func (h *Hotel) bookAndSave(room string) error {
	if err := h.book(room); err != nil {
		return err
	}
	return os.WriteFile("bookings", []byte(room), 0o600)
}

func (h *Hotel) WorstOriginDecides(room string) *mcp.CallToolResult {
	if err := h.bookAndSave(room); err != nil {
		return mcp.NewToolResultError(err.Error()) // want `leak: .*os\.WriteFile`
	}
	return mcp.NewToolResultText("booked")
}

func printKey(room string) error {
	if err := os.WriteFile("spool", []byte(room), 0o600); err != nil {
		log.Print(err)
		return errors.New("the key printer is jammed")
	}
	return nil
}

func CauseDropped(room string) *mcp.CallToolResult {
	if err := printKey(room); err != nil {
		return mcp.NewToolResultError(err.Error()) // want "uncategorised:"
	}
	return mcp.NewToolResultText("printed")
}

func ExitStatus(ctx context.Context) *mcp.CallToolResult {
	out, err := exec.CommandContext(ctx, "make").CombinedOutput()
	if err != nil {
		return mcp.NewToolResultErrorf("%s\n%v", out, err) // want "uncategorised:"
	}
	return mcp.NewToolResultText(string(out))
}

func ExitStatusCured(ctx context.Context, file string) *mcp.CallToolResult {
	if err := exec.CommandContext(ctx, "yamllint", file).Run(); err != nil {
		return mcp.NewToolResultErrorf("invalid_input: the file has mistakes (%v)", err)
	}
	return mcp.NewToolResultText("well formed")
}

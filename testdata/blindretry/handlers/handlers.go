// Package handlers retries on both sides of MCP.
package handlers

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	official "github.com/modelcontextprotocol/go-sdk/mcp"
)

type Job struct{ ID string }

type Jobs interface {
	Find(id string) (*Job, error)
	List() ([]Job, error)
	Ping() error
}

type shop struct {
	db   *sql.DB
	jobs Jobs
}

func (s *shop) Register(m *server.MCPServer) {
	m.AddTool(mcp.NewTool("order"), func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		id := req.GetString("id", "")
		s.status(ctx, id)
		s.page(id)
		s.carefulPage(id)
		s.waits(id)
		s.job(id)
		backoff.Retry(func() error { return os.Remove(id) }, backoff.NewExponentialBackOff()) // want "ungated: os.Remove"
		backoff.Retry(func() error { return cancelOrder(id) }, backoff.NewExponentialBackOff())
		for range 3 { // want "ungated: lookUp"
			if _, err := lookUp(id); err == nil {
				break
			}
		}
		return mcp.NewToolResultText("done"), nil
	})
}

var orders = map[string]string{}

func lookUp(id string) (string, error) {
	if order, ok := orders[id]; ok {
		return order, nil
	}
	return "", errors.New("no such order")
}

func cancelOrder(id string) error {
	if orders[id] == "" {
		return backoff.Permanent(errors.New("no such order"))
	}
	return os.Remove(id)
}

func (s *shop) status(ctx context.Context, id string) (status string, err error) {
	for range 3 { // want "ungated: .*Scan"
		if err = s.db.QueryRowContext(ctx, "SELECT status FROM orders WHERE id = ?", id).Scan(&status); err == nil {
			break
		}
	}
	return status, err
}

func (s *shop) page(url string) []byte {
	for range 3 { // want "ungated: http.Get"
		resp, err := http.Get(url)
		if err != nil || resp.StatusCode != http.StatusOK {
			continue
		}
		if body, err := io.ReadAll(resp.Body); err == nil {
			return body
		}
	}
	return nil
}

func (s *shop) carefulPage(url string) []byte {
	for range 3 {
		resp, err := http.Get(url)
		if err != nil || resp.StatusCode >= 500 {
			continue
		}
		if body, err := io.ReadAll(resp.Body); err == nil {
			return body
		}
	}
	return nil
}

func (s *shop) waits(path string) {
	for s.jobs.Ping() != nil {
		time.Sleep(time.Second)
	}
	for range 30 {
		if _, err := s.jobs.List(); err == nil {
			break
		}
	}
	for range 30 {
		if _, err := os.Stat(path); err == nil {
			break
		}
	}
}

func (s *shop) job(id string) *Job {
	for range 30 {
		job, err := s.jobs.Find(id)
		if err != nil {
			continue
		}
		if job != nil {
			return job
		}
	}
	return nil
}

// No handler calls this.
func (s *shop) Migrate() {
	for range 3 {
		if _, err := s.db.Exec("CREATE TABLE orders (id TEXT)"); err == nil {
			break
		}
	}
}

func textOf(res *mcp.CallToolResult) string { return mcp.GetTextFromContent(res.Content[0]) }

func calls(ctx context.Context, c *client.Client, req mcp.CallToolRequest) {
	for range 3 { // want "ungated:"
		if _, err := c.CallTool(ctx, req); err == nil {
			break
		}
	}
	for range 3 { // want "ungated:"
		if res, err := c.CallTool(ctx, req); err != nil || !res.IsError {
			break
		}
	}
	for range 3 { // want "permanent: .*not_found"
		if res, err := c.CallTool(ctx, req); err != nil || !res.IsError || !strings.Contains(textOf(res), "not_found") {
			break
		}
	}
	for range 3 {
		res, err := c.CallTool(ctx, req)
		if err != nil {
			continue
		}
		if !res.IsError || !strings.Contains(textOf(res), "transient_failure") {
			break
		}
	}
}

func sessionCalls(ctx context.Context, s *official.ClientSession, params *official.CallToolParams) {
	for range 3 { // want "ungated:"
		if res, err := s.CallTool(ctx, params); err == nil && res != nil && !res.IsError {
			break
		}
	}
	for range 3 {
		if _, err := s.CallTool(ctx, params); !errors.Is(err, official.ErrConnectionClosed) {
			break
		}
	}
}

func Retrying(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req mcp.CallToolRequest) (res *mcp.CallToolResult, err error) {
		for range 3 { // want "ungated:"
			if res, err = next(ctx, req); err == nil && !res.IsError {
				break
			}
		}
		return res, err
	}
}

// Package wrappers puts functions between a retry and its tool.
package wrappers

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
)

func callTool(name string) error { return os.Remove(name) }

func first(name string) error  { return second(name) }
func second(name string) error { return third(name) }
func third(name string) error  { return fourth(name) }
func fourth(name string) error { return fifth(name) }
func fifth(name string) error  { return sixth(name) }

func sixth(name string) error {
	if err := callTool(name); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func throughChain() {
	for range 3 { // want "ungated: callTool"
		if first("a") == nil {
			break
		}
	}
}

var mu sync.Mutex

func locked(op func() error) error {
	mu.Lock()
	defer mu.Unlock()
	return op()
}

func throughSharedWrapper() {
	for range 3 { // want "ungated: callTool"
		if locked(func() error { return callTool("a") }) == nil {
			break
		}
	}
	for range 3 {
		if locked(func() error { return os.Mkdir("cache", 0o700) }) == nil {
			break
		}
	}
}

func inBackground(ctx context.Context, name string) error {
	done := make(chan error, 1)
	go func() { done <- callTool(name) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func throughGoroutine(ctx context.Context) {
	for range 3 { // want "ungated: inBackground"
		if inBackground(ctx, "a") == nil {
			break
		}
	}
	for range 3 {
		if !os.IsTimeout(inBackground(ctx, "a")) {
			break
		}
	}
}

type ToolResult struct {
	Content string
	IsError bool
}

func categorised(name string) ToolResult {
	switch err := callTool(name); {
	case os.IsTimeout(err):
		return ToolResult{Content: "transient_failure: try later", IsError: true}
	case err != nil:
		return ToolResult{Content: "not_found: no such file", IsError: true}
	}
	return ToolResult{Content: "removed"}
}

func throughResult() {
	for range 3 { // want "ungated: callTool"
		if !categorised("a").IsError {
			break
		}
	}
	for range 3 {
		if r := categorised("a"); !r.IsError || !strings.HasPrefix(r.Content, "transient") {
			break
		}
	}
}

type Tool interface{ Use(args []byte) error }

// The one implementation in sight only passes on.
type persistent struct{ inner Tool }

func (p persistent) Use(args []byte) (err error) {
	for range 3 { // want "ungated: Use"
		if err = p.inner.Use(args); err == nil {
			break
		}
	}
	return err
}

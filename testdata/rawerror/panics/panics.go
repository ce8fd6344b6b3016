// Package panics recovers from tools that panic.
package panics

import (
	"fmt"
	"log"
	"log/slog"
	"runtime"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func failure(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

func Value(run func() *mcp.CallToolResult) (res *mcp.CallToolResult) {
	defer func() {
		if r := recover(); r != nil {
			res = failure(fmt.Sprintf("panic: %v", r)) // want "stack:"
		}
	}()
	return run()
}

func Trace(run func() *mcp.CallToolResult) (res *mcp.CallToolResult) {
	defer func() {
		if recover() != nil {
			res = failure(string(debug.Stack())) // want "stack:"
		}
	}()
	return run()
}

func Buffer(run func() *mcp.CallToolResult) (res *mcp.CallToolResult) {
	defer func() {
		if recover() != nil {
			buf := make([]byte, 4096)
			res = failure(string(buf[:runtime.Stack(buf, false)])) // want "stack:"
		}
	}()
	return run()
}

func Asserted(run func() *mcp.CallToolResult) (res *mcp.CallToolResult) {
	defer func() {
		if err, ok := recover().(error); ok {
			res = failure(err.Error()) // want "stack:"
		}
	}()
	return run()
}

func guard(run func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("tool panicked: %v", r)
		}
	}()
	run()
	return nil
}

func AsError(run func()) *mcp.CallToolResult {
	if err := guard(run); err != nil {
		return failure(err.Error()) // want "stack:"
	}
	return &mcp.CallToolResult{}
}

func Logged(run func() *mcp.CallToolResult) (res *mcp.CallToolResult) {
	defer func() {
		if r := recover(); r != nil {
			log.Printf("panic: %v\n%s", r, debug.Stack())
			res = failure("the tool crashed; do not call it again with these arguments")
		}
	}()
	return run()
}

func Repanicked(run func() *mcp.CallToolResult) *mcp.CallToolResult {
	defer func() {
		if r := recover(); r != nil {
			panic(fmt.Sprintf("in a tool: %v", r))
		}
	}()
	return run()
}

func GuardedAndLogged(run func()) *mcp.CallToolResult {
	if err := guard(run); err != nil {
		slog.Error(err.Error())
		return failure("the tool crashed; do not call it again with these arguments")
	}
	return &mcp.CallToolResult{}
}

type session struct{ checkpoint string }

func (s session) recover() string { return s.checkpoint }

func NotTheBuiltin(s session) *mcp.CallToolResult {
	return failure(fmt.Sprintf("transient_failure: resume from %v", s.recover()))
}

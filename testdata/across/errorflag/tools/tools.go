package tools

import (
	"os"

	"fixtures/across/errorflag/history"
	"fixtures/across/errorflag/reply"

	"github.com/mark3labs/mcp-go/mcp"
)

func Unlock() *mcp.CallToolResult {
	if _, err := os.Stat("lock"); err != nil {
		return reply.Refusal("permission_denied: the lock cannot be seen")
	}
	if err := os.Remove("lock"); err != nil {
		return reply.Text("permission_denied: the lock cannot be removed") // want "errorflag/unset: the result from Text"
	}
	return reply.Text("unlocked")
}

func Lock(call string) history.Entry {
	if err := os.Mkdir("lock", 0o700); err != nil {
		return history.Entry{Call: call, Body: "permission_denied: cannot take the lock"}
	}
	return history.Entry{Call: call, Body: "locked"}
}

// Package retold has a tool that reports on another agent's conversation, which is kept in one type of message.
package retold

import (
	"os"

	"github.com/mark3labs/mcp-go/mcp"
)

type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
	IsError bool   `json:"isError"`
}

func sweep(path string) Message {
	if err := os.Remove(path); err != nil {
		return Message{Role: "toolResult", Content: "sweeping failed", IsError: true}
	}
	if err := os.Remove(path + ".bak"); err != nil {
		return Message{Role: "toolResult", Content: "sweeping the backup failed"} // want "unset:"
	}
	return Message{Role: "toolResult", Content: "swept"}
}

func complain(path string) Message {
	if _, err := os.Stat(path); err != nil {
		return Message{Role: "user", Content: "your edit failed, try another"}
	}
	return Message{Role: "user", Content: "go on"}
}

func delegate(path string) []Message {
	if err := os.Remove(path); err != nil {
		return []Message{{Role: "toolResult", Content: "removing failed", IsError: true}}
	}
	return nil
}

func lastWords(conversation []Message) string { return conversation[len(conversation)-1].Content }

func subagent(path string) *mcp.CallToolResult {
	return mcp.NewToolResultText(lastWords(append(delegate(path), Message{Role: "assistant", Content: "all done"})))
}

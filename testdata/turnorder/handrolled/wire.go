// Package handrolled speaks the protocols with types of its own.
package handrolled

import (
	"bytes"
	"encoding/json"
	"net/http"
)

type block struct {
	Type      string          `json:"type"`
	Text      string          `json:"text,omitempty"`
	ID        string          `json:"id,omitempty"`
	Name      string          `json:"name,omitempty"`
	Input     json.RawMessage `json:"input,omitempty"`
	ToolUseID string          `json:"tool_use_id,omitempty"`
	Content   string          `json:"content,omitempty"`
}

type message struct {
	Role    string  `json:"role"`
	Content []block `json:"content"`
}

type request struct {
	Model    string    `json:"model"`
	Messages []message `json:"messages"`
}

func post(url string, history []message) (turn message, err error) {
	body, _ := json.Marshal(request{Model: "claude", Messages: history})
	resp, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return turn, err
	}
	defer resp.Body.Close()
	return turn, json.NewDecoder(resp.Body).Decode(&turn)
}

func answer(turn message) (results []block) {
	for _, b := range turn.Content {
		if b.Type == "tool_use" {
			results = append(results, block{Type: "tool_result", ToolUseID: b.ID, Content: "ok"})
		}
	}
	return results
}

func forgetsTurn(url string, history []message) {
	for range 5 {
		turn, _ := post(url, history)
		history = append(history, message{Role: "user", Content: answer(turn)}) // want "orphan:"
	}
}

func keepsTurn(url string, history []message) {
	for range 5 {
		turn, _ := post(url, history)
		history = append(history, turn, message{Role: "user", Content: answer(turn)})
	}
}

func labelsEach(turn message) (results []block) {
	for _, b := range turn.Content {
		if b.Type == "tool_use" {
			results = append(results, block{Type: "text", Text: "Result of " + b.Name}) // want "interleaved:"
			results = append(results, block{Type: "tool_result", ToolUseID: b.ID, Content: "ok"})
		}
	}
	return results
}

func wrongMembers(turn message) (results []block) {
	for _, b := range turn.Content {
		results = append(results,
			block{Type: "tool_result", ID: b.ID, Content: "ok"},          // want "id: .*no id"
			block{Type: "tool_result", ToolUseID: b.Name, Content: "ok"}, // want "id: .*tool's name"
		)
	}
	return results
}

type toolCall struct {
	ID       string `json:"id"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

func inMaps(history []map[string]any, calls []toolCall) []map[string]any {
	for _, call := range calls {
		history = append(history,
			map[string]any{"role": "tool", "tool_call_id": call.ID, "content": "ok"},
			map[string]any{"role": "tool", "tool_call_id": call.Function.Name, "content": "ok"}, // want "id: .*tool's name"
		)
	}
	return history
}

func mapsWithoutCalls(history []map[string]any, text string, calls []toolCall) []map[string]any {
	history = append(history, map[string]any{"role": "assistant", "content": text})
	for _, call := range calls {
		history = append(history, map[string]any{"role": "tool", "tool_call_id": call.ID, "content": "ok"}) // want "orphan:"
	}
	return history
}

func mapsWithCalls(history []map[string]any, text string, calls []toolCall) []map[string]any {
	history = append(history, map[string]any{"role": "assistant", "content": text, "tool_calls": calls})
	for _, call := range calls {
		history = append(history, map[string]any{"role": "tool", "tool_call_id": call.ID, "content": "ok"})
	}
	return history
}

type item struct {
	Type    string `json:"type,omitempty"`
	Role    string `json:"role,omitempty"`
	Content string `json:"content,omitempty"`
	CallID  string `json:"call_id,omitempty"`
	Output  string `json:"output,omitempty"`
}

func oneTypeForAllItems(items []item, text string, call toolCall) []item {
	return append(items,
		item{Role: "assistant", Content: text},
		item{Type: "function_call", CallID: call.ID, Output: call.Function.Arguments},
		item{Type: "function_call_output", CallID: call.ID, Output: "ok"},
	)
}

// A stored message has either results or calls, and its blocks keep the id of both in one member.
func translates(history []map[string]any, m message) []map[string]any {
	var calls []string
	for _, b := range m.Content {
		if b.Type == "tool_result" {
			history = append(history, map[string]any{"role": "tool", "tool_call_id": b.ID, "content": b.Content})
			continue
		}
		calls = append(calls, b.Name)
	}
	return append(history, map[string]any{"role": m.Role, "tool_calls": calls})
}

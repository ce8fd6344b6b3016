// Package wire speaks the protocols with no SDK.
package wire

import "os"

type block struct {
	Kind   string `json:"type"`
	Text   string `json:"text,omitempty"`
	For    string `json:"tool_use_id,omitempty"`
	Body   string `json:"content,omitempty"`
	Failed bool   `json:"is_error,omitempty"`
}

type message struct {
	Role string `json:"role"`
	Body string `json:"content"`
	For  string `json:"tool_call_id,omitempty"`
}

type part struct {
	Text   string  `json:"text,omitempty"`
	Answer *answer `json:"functionResponse,omitempty"`
}

type answer struct {
	Name     string         `json:"name"`
	Response map[string]any `json:"response"`
}

// hookInput names a call, but has no content member.
type hookInput struct {
	For    string `json:"tool_use_id"`
	Detail string `json:"detail"`
}

func Structs(id, path string) []any {
	err := os.Remove(path)
	return []any{
		block{Kind: "tool_result", For: id, Body: err.Error(), Failed: true}, // want "leak:"
		block{Kind: "text", Text: err.Error()},
		message{Role: "tool", For: id, Body: err.Error()}, // want "leak:"
		message{Role: "user", Body: err.Error()},
		part{Answer: &answer{"remove", map[string]any{"error": err.Error()}}}, // want "leak:"
		part{Text: err.Error()},
		hookInput{For: id, Detail: err.Error()},
	}
}

type object = map[string]any

func Maps(id, path string) []any {
	err := os.Remove(path)
	return []any{
		object{"type": "tool_result", "tool_use_id": id, "content": err.Error()}, // want "leak:"
		object{"type": "text", "text": err.Error()},
		object{"role": "tool", "tool_call_id": id, "content": err.Error()}, // want "leak:"
		object{"role": "assistant", "content": err.Error()},
		object{"isError": true, "content": []object{{"type": "text", "text": err.Error()}}}, // want "leak:"
		object{"status": 500, "error": err.Error()},
		object{"functionResponse": object{"name": "remove", "response": object{"error": err.Error()}}}, // want "leak:"
		object{"name": "remove", "response": err.Error()},
		object{"toolResult": object{"toolUseId": id, "content": []object{{"text": err.Error()}}}}, // want "leak:"
		object{"toolUseId": id, "note": err.Error()},
	}
}

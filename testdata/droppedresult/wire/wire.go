// Package wire speaks OpenAI's and Gemini's protocols with types of its own.
package wire

import "os"

type toolCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

type message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

func skips(history []message, turn message) []message {
	history = append(history, turn)
	for _, call := range turn.ToolCalls {
		if call.Type != "function" {
			continue
		}
		if err := os.Remove(call.Function.Arguments); err != nil {
			history = append(history, message{Role: "user", Content: "That failed."})
			continue // want "skipped:"
		}
		history = append(history, message{Role: "tool", ToolCallID: call.ID, Content: "removed"})
	}
	return history
}

func first(history []message, turn message) []message {
	call := turn.ToolCalls[0] // want "single:"
	return append(history, turn, message{Role: "tool", ToolCallID: call.ID, Content: "removed"})
}

func firstAlone(history []message, turn message) []message {
	call := turn.ToolCalls[0]
	return append(history, message{Role: "assistant", ToolCalls: []toolCall{call}}, message{Role: "tool", ToolCallID: call.ID, Content: "removed"})
}

func untyped(history []any, turn map[string]any) []any {
	history = append(history, turn)
	calls, _ := turn["tool_calls"].([]any)
	for _, item := range calls {
		call, ok := item.(map[string]any)
		if !ok {
			continue
		}
		function, ok := call["function"].(map[string]any)
		if !ok {
			continue
		}
		if function["name"] != "remove" {
			continue // want "skipped:"
		}
		id, _ := call["id"].(string)
		history = append(history, map[string]any{"role": "tool", "tool_call_id": id, "content": "removed"})
	}
	return history
}

type functionCall struct {
	Name string         `json:"name"`
	Args map[string]any `json:"args"`
}

type functionResponse struct {
	Name     string         `json:"name"`
	Response map[string]any `json:"response"`
}

type part struct {
	Text             string            `json:"text,omitempty"`
	FunctionCall     *functionCall     `json:"functionCall,omitempty"`
	FunctionResponse *functionResponse `json:"functionResponse,omitempty"`
}

func gemini(parts []part) (results []part) {
	for _, p := range parts {
		if p.FunctionCall == nil {
			continue
		}
		if _, ok := p.FunctionCall.Args["path"].(string); !ok {
			continue // want "skipped: .*Gemini"
		}
		results = append(results, part{FunctionResponse: &functionResponse{Name: p.FunctionCall.Name, Response: map[string]any{"output": "removed"}}})
	}
	return results
}

func firstPart(parts []part) []part {
	call := parts[0].FunctionCall // want "single:"
	return []part{{FunctionResponse: &functionResponse{Name: call.Name, Response: map[string]any{"output": "removed"}}}}
}

func distinct(calls []toolCall) (kept []toolCall) {
	seen := map[string]bool{}
	for _, call := range calls {
		if seen[call.Function.Name] {
			continue
		}
		seen[call.Function.Name] = true
		kept = append(kept, call)
	}
	return kept
}

func replaysDistinct(history []message, turn message) []message {
	turn.ToolCalls = distinct(turn.ToolCalls)
	history = append(history, turn)
	for _, call := range turn.ToolCalls {
		if len(call.Function.Name) == 0 {
			continue
		}
		history = append(history, message{Role: "tool", ToolCallID: call.ID, Content: "removed"})
	}
	return history
}

func handlerBuildsResult(calls []toolCall, handlers map[string]func(toolCall) message) (results []message) {
	for _, call := range calls {
		if handle, ok := handlers[call.Function.Name]; ok {
			results = append(results, handle(call))
		} else {
			results = append(results, message{Role: "tool", ToolCallID: call.ID, Content: "not_found"})
		}
	}
	return results
}

type tracked struct {
	call toolCall
	done bool
}

func answersInterrupted(running []tracked) (results []message) {
	for _, t := range running {
		if !t.done {
			results = append(results, message{Role: "tool", ToolCallID: t.call.ID, Content: "cancelled"})
		}
	}
	return results
}

func renamesFirst(calls []toolCall) (results []message) {
	for _, call := range calls {
		if call.Function.Name == "rm" {
			call.Function.Name = "remove"
		}
		if call.Function.Name == "remove" && os.Remove(call.Function.Arguments) != nil {
			continue // want "skipped:"
		}
		results = append(results, message{Role: "tool", ToolCallID: call.ID, Content: "done"})
	}
	return results
}

type storedMessage struct {
	Role       string `json:"role"`
	Content    string `json:"content"`
	ToolCallID string `json:"toolCallId"`
}

func ownSpelling(calls []toolCall) (results []storedMessage) {
	for _, call := range calls {
		if os.Remove(call.Function.Arguments) == nil { // want "skipped:"
			results = append(results, storedMessage{Role: "tool", ToolCallID: call.ID, Content: "removed"})
		}
	}
	return results
}

func alsoArchivesEachCall(history, archive []message, turn message) ([]message, []message) {
	history = append(history, turn)
	for _, call := range turn.ToolCalls {
		if os.Remove(call.Function.Arguments) != nil {
			continue // want "skipped:"
		}
		archive = append(archive, message{Role: "assistant", ToolCalls: []toolCall{call}})
		history = append(history, message{Role: "tool", ToolCallID: call.ID, Content: "removed"})
	}
	return history, archive
}

func assemblesTurn(history []message, pieces []toolCall) []message {
	turn := message{Role: "assistant"}
	for _, piece := range pieces {
		turn.ToolCalls = append(turn.ToolCalls, piece)
	}
	history = append(history, turn)
	for _, call := range turn.ToolCalls {
		if os.Remove(call.Function.Arguments) != nil {
			continue // want "skipped:"
		}
		history = append(history, message{Role: "tool", ToolCallID: call.ID, Content: "removed"})
	}
	return history
}

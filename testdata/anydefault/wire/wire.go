// Package wire builds request bodies by hand.
package wire

import (
	"encoding/json"
	"fmt"
)

type pick struct {
	Type string `json:"type"`
	Name string `json:"name,omitempty"`
}

type claudeBody struct {
	Model string `json:"model"`
	Pick  *pick  `json:"tool_choice,omitempty"`
}

type chatBody struct {
	Model    string `json:"model"`
	Messages []any  `json:"messages"`
	Choice   any    `json:"tool_choice,omitempty"`
}

type rawBody struct {
	Choice json.RawMessage `json:"tool_choice"`
}

type geminiBody struct {
	Config struct {
		Calling struct {
			Mode string `json:"mode"`
		} `json:"function_calling_config"`
	} `json:"tool_config"`
}

func structs() []any {
	return []any{
		claudeBody{Pick: &pick{Type: "any"}},                // want "forced:"
		claudeBody{Pick: &pick{"any", ""}},                  // want "forced:"
		claudeBody{Pick: &pick{Type: "tool", Name: "book"}}, // want "named:"
		claudeBody{Pick: &pick{Type: "auto"}},
		chatBody{Choice: "required"}, // want "forced:"
		chatBody{Choice: struct {
			Type string `json:"type"`
		}{"any"}}, // want "forced:"
		chatBody{Choice: "none"},
		rawBody{Choice: json.RawMessage(`{"type": "any"}`)},                  // want "forced:"
		rawBody{Choice: json.RawMessage(`"required"`)},                       // want "forced:"
		rawBody{Choice: json.RawMessage(`{"type": "tool", "name": "book"}`)}, // want "named:"
		rawBody{Choice: json.RawMessage(`{"type": "auto"}`)},
	}
}

func nested() (body geminiBody) {
	body.Config.Calling.Mode = "ANY" // want "forced:"
	return body
}

func filled() claudeBody {
	body := claudeBody{Pick: new(pick)}
	body.Pick.Type = "any" // want "forced:"
	return body
}

type object = map[string]any

func maps() []object {
	return []object{
		{"tool_choice": "required"}, // want "forced:"
		{"tool_choice": object{"type": "any", "disable_parallel_tool_use": true}},                                             // want "forced:"
		{"tool_choice": object{"type": "allowed_tools", "mode": "required"}},                                                  // want "forced:"
		{"toolConfig": object{"functionCallingConfig": object{"mode": "ANY"}}},                                                // want "forced:"
		{"tool_config": object{"function_calling_config": object{"mode": "any", "allowed_function_names": []string{"book"}}}}, // want "named:"
		{"toolConfig": object{"toolChoice": object{"any": object{}}}},                                                         // want "forced:"
		{"toolConfig": object{"toolChoice": object{"tool": object{"name": "book"}}}},                                          // want "named:"
		{"toolConfig": object{"toolChoice": object{"auto": object{}}}},
		{"tool_choice": object{"type": "auto"}},
		{"type": "any", "mode": "required"},
	}
}

func keyed(body object) {
	body["tool_choice"] = object{"type": "any"} // want "forced:"
}

func text(question string) []string {
	return []string{
		fmt.Sprintf(`{"model": "m", "tool_choice": {"type": "any"}, "messages": [{"role": "user", "content": %q}]}`, question), // want "forced:"
		`{"model": "m", "messages": [], "tool_choice": "required"}`,                                                            // want "forced:"
		`{"model": "m", "messages": [], "tool_choice": "auto"}`,
		`Set "tool_choice": "required" to force a call.`,
	}
}

func schemaOfSettings() object {
	return object{
		"required":   []string{"tool_choice"},
		"properties": object{"tool_choice": object{"type": "string", "enum": []string{"auto", "any", "required"}}},
	}
}

func validation() map[string]string {
	return map[string]string{"tool_choice": "must be auto, any or none"}
}

// Package marshalled has a choice that writes itself as a bare string.
package marshalled

import "encoding/json"

type mode struct {
	Type string `json:"type"`
}

func (m mode) MarshalJSON() ([]byte, error) { return json.Marshal(m.Type) }

type request struct {
	ToolChoice mode `json:"tool_choice"`
}

func Body() ([]byte, error) { return json.Marshal(request{ToolChoice: mode{Type: "required"}}) }

// Package presets offers ready-made choices to its importers, and uses one itself.
package presets

import "encoding/json"

type ToolChoice struct {
	Type string `json:"type"`
}

var (
	Any    = &ToolChoice{Type: "any"}
	Always = &ToolChoice{Type: "any"} // want "forced:"
)

type Request struct {
	ToolChoice *ToolChoice `json:"tool_choice"`
}

type Client struct{ Choice *ToolChoice }

func (c *Client) Request() Request { return Request{ToolChoice: &ToolChoice{Type: c.Choice.Type}} }

func Extraction() Request { return Request{ToolChoice: Always} }

// Relay translates the choice that it is sent.
func Relay(sent []byte) (Request, error) {
	var mode string
	if err := json.Unmarshal(sent, &mode); err != nil || mode != "required" {
		return Request{}, err
	}
	return Request{ToolChoice: &ToolChoice{Type: "any"}}, nil
}

package invalid

import (
	"log"

	sas "github.com/sashabaranov/go-openai"
)

// A stored request has the tags of a wire body, but is translated before it is sent.
type storedRequest struct {
	Model      string   `json:"model"`
	Messages   []string `json:"messages"`
	ToolChoice string   `json:"tool_choice"`
}

func translate(stored storedRequest) (r sas.ChatCompletionRequest) {
	if stored.ToolChoice == "always" {
		r.ToolChoice = "required"
	}
	return r
}

var stored = translate(storedRequest{ToolChoice: "always"})

type mode int

const (
	modeAuto mode = iota
	modeAny
	modeTool
)

var chatModes = map[mode]string{
	modeAuto: "auto",
	modeAny:  "any", // want "invalid:"
	modeTool: "function",
}

type wish struct {
	mode mode
	name string
}

// Nothing gives a wish a name yet.
func grant(w wish) (r sas.ChatCompletionRequest) {
	if r.ToolChoice = chatModes[w.mode]; w.mode == modeTool {
		r.ToolChoice = sas.ToolChoice{Type: "function", Function: sas.ToolFunction{Name: w.name}}
	}
	return r
}

var granted = grant(wish{mode: modeAuto})

func logged() {
	log.Print(map[string]any{"tool_choice": "unsupported"}, map[string]string{"tool_choice": "ToolChoice"})
}

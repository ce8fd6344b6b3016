package decoding

import (
	"encoding/json"
	"log"
	"os"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	sashabaranov "github.com/sashabaranov/go-openai"
)

type gadget struct {
	Title func(json.RawMessage) string
	Run   func(json.RawMessage) (string, error)
}

var shredder = gadget{
	Title: func(input json.RawMessage) string {
		var in target
		_ = json.Unmarshal(input, &in)
		return "shredding " + in.Path
	},
	Run: func(input json.RawMessage) (string, error) {
		var in target
		_ = json.Unmarshal(input, &in) // want "decode:"
		return "shredded", os.Remove(in.Path)
	},
}

func announced(call anthropic.ToolUseBlock) (string, error) {
	log.Print(shredder.Title(call.Input))
	return shredder.Run(call.Input)
}

func executeTool(name string, input []byte) string {
	if name == "size" {
		return measure(input)
	}
	return "unknown tool"
}

func measure(input []byte) string {
	var in target
	_ = json.Unmarshal(input, &in) // want "decode:"
	data, _ := os.ReadFile(in.Path)
	return strings.Repeat("#", len(data)) + in.Path
}

func screened(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	var in target
	_ = json.Unmarshal(call.Input, &in)
	if strings.HasPrefix(in.Path, "/") {
		return anthropic.NewToolResultBlock(call.ID, "permission_denied: "+in.Path, true)
	}
	log.Print(executeTool(call.Name, call.Input))
	return anthropic.NewToolResultBlock(call.ID, "started", false)
}

type queued struct {
	id       string
	parallel bool
}

func readsOnly(args map[string]any) bool { return args["write"] == nil }

func rated(call anthropic.ToolUseBlock, runTools func(queued)) {
	var args map[string]any
	_ = json.Unmarshal(call.Input, &args)
	runTools(queued{call.ID, readsOnly(args)})
}

func takesAnything(call anthropic.ToolUseBlock, callTool func(any)) {
	var args any
	_ = json.Unmarshal(call.Input, &args)
	callTool(args)
}

func optionalMember(call sashabaranov.ToolCall) string {
	var members map[string]json.RawMessage
	if err := json.Unmarshal([]byte(call.Function.Arguments), &members); err != nil {
		return "invalid_input"
	}
	var in target
	_ = json.Unmarshal(members["target"], &in)
	return runTool(in)
}

// Package claude answers calls with Anthropic's SDK.
package claude

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

func runTool(input json.RawMessage) (string, error) {
	data, err := os.ReadFile(string(input))
	return string(data), err
}

func saysFalse(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, err := runTool(call.Input)
	if err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), false) // want "unset:"
	}
	return anthropic.NewToolResultBlock(call.ID, out, false)
}

func oneResultForBoth(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, err := runTool(call.Input)
	if err != nil {
		out = fmt.Sprintf("Error: %v", err)
	}
	return anthropic.NewToolResultBlock(call.ID, out, false) // want "unset: .* is also built when the tool fails"
}

func onlyLogs(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, err := runTool(call.Input)
	if err != nil {
		log.Print(err)
	}
	return anthropic.NewToolResultBlock(call.ID, out, false) // want "unset:"
}

func flagFromTheError(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, err := runTool(call.Input)
	if err != nil {
		out = "cannot read it"
	}
	return anthropic.NewToolResultBlock(call.ID, out, err != nil)
}

func flagInAVariable(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, err := runTool(call.Input)
	failed := false
	if err != nil {
		out, failed = "cannot read it", true
	}
	return anthropic.NewToolResultBlock(call.ID, out, failed)
}

func endsOnFailure(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, err := runTool(call.Input)
	if err != nil {
		log.Fatal(err)
	}
	return anthropic.NewToolResultBlock(call.ID, out, false)
}

func text(s string) []anthropic.ToolResultBlockParamContentUnion {
	return []anthropic.ToolResultBlockParamContentUnion{{OfText: &anthropic.TextBlockParam{Text: s}}}
}

func literal(call anthropic.ToolUseBlock) anthropic.ToolResultBlockParam {
	out, err := runTool(call.Input)
	if err != nil {
		return anthropic.ToolResultBlockParam{ToolUseID: call.ID, Content: text("cannot read it")} // want "unset: .* does not set IsError"
	}
	return anthropic.ToolResultBlockParam{ToolUseID: call.ID, Content: text(out)}
}

func literalFilledLater(call anthropic.ToolUseBlock) anthropic.ToolResultBlockParam {
	out, err := runTool(call.Input)
	block := anthropic.ToolResultBlockParam{ToolUseID: call.ID, Content: text(out)}
	if err != nil {
		block.Content, block.IsError = text("cannot read it"), anthropic.Bool(true)
	}
	return block
}

func beta(call anthropic.BetaToolUseBlock) anthropic.BetaContentBlockParamUnion {
	if err := os.Remove(call.Name); err != nil {
		return anthropic.NewBetaToolResultBlock(call.ID, "cannot remove it", false) // want "unset:"
	}
	if err := os.Remove(call.Name + ".bak"); err != nil {
		return anthropic.NewBetaToolResultBlock(call.ID, "cannot remove its backup", true)
	}
	return anthropic.NewBetaToolResultBlock(call.ID, "removed", false)
}

var tools = map[string]func(json.RawMessage) string{}

func lookUp(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	tool, ok := tools[call.Name]
	if !ok {
		return anthropic.NewToolResultBlock(call.ID, "tool not found", false) // want "unset: .* after an unknown tool"
	}
	return anthropic.NewToolResultBlock(call.ID, tool(call.Input), false)
}

func defaultCase(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	var out string
	switch call.Name {
	case "ping":
		out = "pong"
	default:
		out = "Unknown tool: " + call.Name
	}
	return anthropic.NewToolResultBlock(call.ID, out, false) // want "unset:"
}

func describe(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return "Error: " + err.Error()
	}
	return string(data)
}

func failureAsAString(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(call.ID, describe(string(call.Input)), false) // want "unset:"
}

func describeWithFlag(path string) (text string, failed bool) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "Error: " + err.Error(), true
	}
	return string(data), false
}

func flagPassedOn(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, failed := describeWithFlag(string(call.Input))
	return anthropic.NewToolResultBlock(call.ID, out, failed)
}

func flagBranchedOn(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	out, failed := describeWithFlag(string(call.Input))
	if failed {
		return anthropic.NewToolResultBlock(call.ID, out, true)
	}
	return anthropic.NewToolResultBlock(call.ID, out, false)
}

func answer(id, text string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, text, false)
}

func answerAs(id, text string, failed bool) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, text, failed)
}

func throughHelpers(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	if _, err := os.Stat(call.Name); err != nil {
		return answer(call.ID, "cannot find it") // want "unset: the result from answer"
	}
	if _, err := os.Open(call.Name); err != nil {
		return answerAs(call.ID, "cannot open it", false) // want "unset: the result from answerAs"
	}
	if err := os.Remove(call.Name); err != nil {
		return answerAs(call.ID, "cannot remove it", true)
	}
	return answer(call.ID, "removed")
}

// A helper that is only for failures is the one place to fix.
func answerError(id string, err error) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, "Error: "+err.Error(), false) // want "unset:"
}

func throughErrorHelper(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	if _, err := os.Stat(call.Name); err != nil {
		return answerError(call.ID, err)
	}
	if err := os.Remove(call.Name); err != nil {
		return answerError(call.ID, err)
	}
	return answer(call.ID, "removed")
}

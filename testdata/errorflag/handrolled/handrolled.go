// Package handrolled speaks the protocols with no SDK.
package handrolled

import "os"

type block struct {
	Type    string `json:"type"`
	Call    string `json:"tool_use_id"`
	Content string `json:"content"`
	Broken  bool   `json:"is_error,omitempty"`
}

func tagged(id string) block {
	if err := os.Remove("a"); err != nil {
		return block{Type: "tool_result", Call: id, Content: "cannot remove a"} // want "unset: .* does not set Broken"
	}
	if err := os.Remove("b"); err != nil {
		return block{Type: "tool_result", Call: id, Content: "cannot remove b", Broken: true}
	}
	return block{Type: "tool_result", Call: id, Content: "removed"}
}

type bareBlock struct {
	Call    string `json:"tool_use_id"`
	Content string `json:"content"`
}

func typeLacksTheFlag(id string) bareBlock {
	if err := os.Remove("a"); err != nil {
		return bareBlock{id, "cannot remove a"} // want "unset: .* does not set is_error"
	}
	return bareBlock{id, "removed"}
}

func asMap(id string) map[string]any {
	if err := os.Remove("a"); err != nil {
		return map[string]any{"type": "tool_result", "tool_use_id": id, "content": "cannot remove a"} // want "unset:"
	}
	result := map[string]any{"type": "tool_result", "tool_use_id": id, "content": "removed"}
	if err := os.Remove("b"); err != nil {
		result["content"], result["is_error"] = "cannot remove b", true
	}
	return result
}

type (
	mcpText   struct{ Type, Text string }
	mcpAnswer struct {
		Content []mcpText `json:"content"`
		IsError bool      `json:"isError,omitempty"`
	}
)

func mcp() mcpAnswer {
	if err := os.Remove("a"); err != nil {
		return mcpAnswer{Content: []mcpText{{"text", "cannot remove a"}}} // want "unset:"
	}
	if err := os.Remove("b"); err != nil {
		return mcpAnswer{Content: []mcpText{{"text", "cannot remove b"}}, IsError: true}
	}
	return mcpAnswer{Content: []mcpText{{"text", "removed"}}}
}

func openAI(id string) map[string]string {
	if err := os.Remove("a"); err != nil {
		return map[string]string{"role": "tool", "tool_call_id": id, "content": "cannot remove a"}
	}
	return nil
}

type ToolResult struct {
	Content string
	IsError bool
}

func homeMade() ToolResult {
	if err := os.Remove("a"); err != nil {
		return ToolResult{Content: "cannot remove a"} // want "unset:"
	}
	if err := os.Remove("b"); err != nil {
		return ToolResult{Content: "cannot remove b", IsError: true}
	}
	return ToolResult{Content: "removed"}
}

type ToolResponse struct {
	Content string
	IsError bool
	Err     error
}

func homeMadeKeepsTheError() ToolResponse {
	if err := os.Remove("a"); err != nil {
		return ToolResponse{Content: "cannot remove a", Err: err}
	}
	return ToolResponse{Content: "removed"}
}

type ToolOutput struct{ Text string }

func homeMadeWithoutAFlag() ToolOutput {
	if err := os.Remove("a"); err != nil {
		return ToolOutput{"cannot remove a"}
	}
	return ToolOutput{"removed"}
}

type page struct {
	Content string
	IsError bool
}

func notAResult() page {
	if err := os.Remove("a"); err != nil {
		return page{Content: "cannot remove a"}
	}
	return page{}
}

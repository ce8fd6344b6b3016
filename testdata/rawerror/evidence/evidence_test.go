package evidence

import "os"

func samples() []ToolResult {
	err := os.Remove("absent")
	return []ToolResult{{Content: Describe("absent")}, {Content: err.Error()}, refuse(err)}
}

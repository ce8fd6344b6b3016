package report

import (
	"os"

	"fixtures/across/declared/record"
)

func Remove(id, name string) record.ToolResult {
	if err := os.Remove(name); err != nil {
		return record.ToolResult{CallID: id, Output: err.Error()} // want "rawerror/leak:"
	}
	return record.ToolResult{CallID: id, Output: "removed"}
}

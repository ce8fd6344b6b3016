// Package record declares a result type, and builds no result.
package record

type ToolResult struct {
	CallID string
	Output string
}

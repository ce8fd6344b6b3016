package sdk

import (
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// IsStrictTool reports whether a field of t has the provider hold a tool's arguments to their schema.
// The same field on a response format says nothing of tools.
func IsStrictTool(t *ir.Type, field string) bool {
	return field == "Strict" && Of(t.Pkg) != nil && (strings.Contains(t.Name, "Tool") || strings.Contains(t.Name, "Function"))
}

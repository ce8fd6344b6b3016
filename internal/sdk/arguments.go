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

// DeclaredArgument returns the kind of the argument that a function declares in a tool's schema, if it declares one.
func DeclaredArgument(callee *ir.Callee) (kind ir.Kind, ok bool) {
	if library := Of(callee.Pkg); library != nil {
		kind, ok = library.Arguments[callee.Name]
	}
	return kind, ok
}

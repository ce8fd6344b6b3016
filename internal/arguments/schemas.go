package arguments

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// schemas knows what the tools' declarations require of arguments, and who enforces it.
type schemas struct {
	code     *toolcode.Code
	declared map[string][]declaration // by the argument's name; nil until it is needed
	strict   map[*ir.Package]bool     // the packages that have the provider hold the model to its schemas
}

type declaration struct {
	kind     ir.Kind
	required bool
}

func (s *schemas) read() {
	if s.declared != nil {
		return
	}
	s.declared, s.strict = map[string][]declaration{}, map[*ir.Package]bool{}
	for v := range s.code.Values(ir.OpStore, ir.OpCall) {
		switch {
		case v.Op == ir.OpStore && sdk.IsStrictTool(v.Args[0].Type, v.Text) && toolcode.Unwrapped(v.Args[1]).IsConst("true"):
			s.strict[v.Func().File.Package] = true
		case v.Op == ir.OpCall && len(v.Args) > 0:
			if kind, ok := sdk.DeclaredArgument(v.Callee); ok {
				name, _ := v.Args[0].Const()
				required := slices.ContainsFunc(v.Operands(), func(option *ir.Value) bool { return option.Op == ir.OpCall && option.Callee.Name == "Required" })
				if d := (declaration{kind, required}); !slices.Contains(s.declared[name], d) {
					s.declared[name] = append(s.declared[name], d)
				}
			}
		}
	}
}

// enforced reports whether the arguments that are read at source may have been checked against a schema.
func (s *schemas) enforced(source *ir.Value) bool {
	s.read()
	if h := s.code.HandlerOf(source.Func()); h != nil && h.Row.Validated {
		return h.HasOwnSchema(s.code) || source.Op != ir.OpParam
	}
	library := toolcode.LibraryOf(source)
	if library == nil || library.Validation == "" {
		return s.strict[source.Func().File.Package]
	}
	return s.code.Validates(library, source.Func()) || !s.code.IsConfigured(library, source.Func())
}

// guarantee reports whether a schema may ensure that an assertion on a member holds.
func (s *schemas) guarantee(source *ir.Value, member string, assertion *ir.Value) bool {
	if NeverHolds(assertion) || !s.enforced(source) {
		return false
	}
	library, declarations := toolcode.LibraryOf(source), s.declared[member]
	if library == nil || library.Arguments == nil || len(declarations) == 0 || !s.code.IsConfigured(library, source.Func()) {
		return true
	}
	return slices.ContainsFunc(declarations, func(d declaration) bool {
		return d.kind == assertion.Type.Kind && (d.required || IsPresent(assertion))
	})
}

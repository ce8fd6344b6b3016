// Package arguments finds the places where a program trusts the arguments that a model sends.
package arguments

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A Use is an operation on a call's arguments.
type Use struct {
	At *ir.Value
	// Way leads from where the arguments are taken from the call to At.
	Way []*ir.Value
}

// BareAssertions returns the type assertions on arguments that panic if the model sends another type, or nothing.
func BareAssertions(code *toolcode.Code) []Use {
	var uses []Use
	var schemas *schemas
	checked := map[tested][]*ir.Value{}
	for v := range code.Values {
		if v.Op != ir.OpAssert || v.Args[0].Type.Kind != ir.Any {
			continue
		}
		key := testedBy(v)
		if v.Is(ir.Checked) {
			checked[key] = append(checked[key], v)
			continue
		}
		if !isDecodedType(v.Type) || slices.ContainsFunc(checked[key], func(test *ir.Value) bool { return test.Func() != v.Func() || test.Precedes(v) }) {
			continue
		}
		way := code.WayOfArguments(v.Args[0])
		if way == nil || slices.ContainsFunc(way, isTyped) || isValidatedOn(code, way) {
			continue
		}
		if schemas == nil {
			schemas = readSchemas(code)
		}
		if !schemas.guarantee(way[0], key.member, v.Type) {
			uses = append(uses, Use{v, append(way, v)})
		}
	}
	return uses
}

// tested identifies what an assertion tests, so that two readings of one member are the same.
type tested struct {
	object, index *ir.Value
	member        string
	typeID        string
}

func testedBy(assertion *ir.Value) tested {
	t := tested{object: assertion.Args[0].Bare(), typeID: assertion.Type.ID}
	if v := t.object; v.Op == ir.OpIndex || v.Op == ir.OpField {
		if t.object, t.member = flow.Root(v), v.Key(); t.member == "" {
			t.index = v.Subscript().Bare()
		}
		if t.object.IsCall() && toolcode.IsAccessor(t.object) {
			t.object = flow.Root(t.object.Args[0])
		}
	}
	return t
}

// isTyped reports whether v gives an argument a definite type, or picks it for a map of the program's own.
func isTyped(v *ir.Value) bool {
	if v.Op == ir.OpStore && v.Args[0].Type.Kind == ir.Map {
		return v.Args[1].Bare().Op != ir.OpNext // that copies them all
	}
	return v.Op == ir.OpAssert && (v.Type.Kind == ir.String || v.Type.IsScalar())
}

// isDecodedType reports whether JSON could be taken for a value of t. What has another type, the program put there itself.
func isDecodedType(t *ir.Type) bool {
	return t.Name == "" && t.Kind != ir.Function && t.Kind != ir.Chan && t.Kind != ir.Interface && t.Element().Name == ""
}

var validatingVerbs = words.List("validate, check, verify, require, ensure")

// isValidatedOn reports whether the program hands the arguments to a validator before they go on.
func isValidatedOn(code *toolcode.Code, way []*ir.Value) bool {
	last := way[len(way)-1]
	return slices.ContainsFunc(way, func(v *ir.Value) bool {
		const nearby = 64
		for _, use := range v.Uses[:min(len(v.Uses), nearby)] {
			if use.Op == ir.OpMention && len(use.Uses) == 1 {
				use = use.Uses[0]
			}
			if !use.IsCall() || use.ErrorOf() == nil || use.Func() == last.Func() && !use.Precedes(last) || code.Target(use) == last.Func() {
				continue
			}
			if _, name := toolcode.CalledName(use); validatingVerbs.Begins(name) && !toolcode.IsAccessor(use) && v.Type.Kind != ir.Struct {
				return true
			}
		}
		return false
	})
}

// schemas holds what the tools' declarations require of each argument, by its name.
type schemas struct {
	code     *toolcode.Code
	declared map[string][]declaration
}

type declaration struct {
	kind     ir.Kind
	required bool
}

func readSchemas(code *toolcode.Code) *schemas {
	s := &schemas{code, map[string][]declaration{}}
	for v := range code.Values {
		if v.Op != ir.OpCall || len(v.Args) == 0 {
			continue
		}
		if kind, ok := sdk.DeclaredArgument(v.Callee); ok {
			name, _ := v.Args[0].Const()
			required := slices.ContainsFunc(v.Operands(), func(option *ir.Value) bool { return option.Op == ir.OpCall && option.Callee.Name == "Required" })
			s.declared[name] = append(s.declared[name], declaration{kind, required})
		}
	}
	return s
}

// guarantee reports whether the library that delivers the arguments may have checked that a member has the type.
func (s *schemas) guarantee(source *ir.Value, member string, t *ir.Type) bool {
	if h := s.code.HandlerOf(source.Func()); h != nil && h.Row.Validated && source.Op == ir.OpParam {
		return h.HasOwnSchema(s.code)
	}
	library := toolcode.LibraryOf(source)
	if library == nil || library.Validation == "" {
		return false
	}
	if !s.code.Validates(library, source.Func()) {
		return !s.code.IsConfigured(library)
	}
	declarations := s.declared[member]
	return len(declarations) == 0 || slices.ContainsFunc(declarations, func(d declaration) bool {
		return d.required && d.kind == t.Kind && (t.Kind != ir.Number || t.ID == "float64")
	})
}

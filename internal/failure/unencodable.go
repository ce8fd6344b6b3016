package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// Unencodable returns the errors that are put into JSON for the model, where they become {}.
func (a *Analysis) Unencodable() []*ir.Value {
	var values []*ir.Value
	for n := range a.sentIn(a.Sinks) {
		if !isError(n) || n.Form != flow.Encoded || n.Value.Type.Kind != ir.Interface && a.encodes(n.Value.Type) {
			continue
		}
		if slices.ContainsFunc(n.Value.Uses, func(use *ir.Value) bool {
			return use.Op == ir.OpStore && a.Method(use.Args[0].Type, "MarshalJSON") != nil
		}) {
			continue // its holder encodes it in a way of its own
		}
		origins := a.CauseOf(n.Value).origins()
		if slices.ContainsFunc(origins, func(o Origin) bool { return o.Class != Pending && !a.encodesOrigin(o) }) {
			values = append(values, n.Value)
		}
	}
	return values
}

func (a *Analysis) encodesOrigin(o Origin) bool {
	return o.At.Op == ir.OpNew && a.encodes(o.At.Type) || o.At.Op == ir.OpCall && a.IsSanitizer(o.At.Callee.Key)
}

// encodes reports whether an error type has anything to show in JSON.
func (a *Analysis) encodes(t *ir.Type) bool {
	return t.Kind != ir.Struct || a.Method(t, "MarshalJSON") != nil || slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return f.WireName() != "" })
}

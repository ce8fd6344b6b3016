package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// exposuresInErrorMethods looks into the categorised errors that reach the model.
// They are fit for it, unless their Error method prints a cause that is not.
func (a *Analysis) exposuresInErrorMethods(outer []Exposure) []Exposure {
	var inner []Exposure
	seen := flow.NodeSet{}
	lookInto := func(e Exposure) {
		for _, s := range e.Cause.strands {
			if s.root == nil {
				continue
			}
			for n := range s.root.Reached(seen) {
				if a.classes[n] == Categorised && n.Value.Op == ir.OpNew && !a.IsSanitizer(n.Value.Type.ID) {
					inner = append(inner, a.exposuresInError(n.Value, e)...)
				}
			}
		}
	}
	for _, e := range outer {
		lookInto(e)
	}
	for i := 0; i < len(inner); i++ { // it grows
		lookInto(inner[i])
	}
	return slices.DeleteFunc(inner, func(e Exposure) bool { return e.Value.Func().Name != "Error" && !a.servesTools(e.Value.Func()) })
}

func (a *Analysis) exposuresInError(literal *ir.Value, shown Exposure) []Exposure {
	method := a.Method(literal.Type, "Error")
	if method == nil || a.IsSanitizer(method.Key) {
		return nil
	}
	var found []Exposure
	add := func(n *flow.Node, cause *Cause) {
		e := a.exposureAt(n.Value, cause, nil)
		e.inside = append([]*ir.Value{shown.Value}, shown.Onward()...)
		found = append(found, e)
	}
	for _, ret := range method.Returns {
		for n := range a.sent.FromAs(ret.Args[0], flow.Held, true).All {
			field := n.Value.Bare()
			switch {
			case !isError(n) || n.Form != flow.Formatted:
			case field.Op == ir.OpField && field.Args[0].Bare() == method.Params[0]:
				for _, cause := range a.Member(literal, field.Text) {
					add(n, a.causeFrom(cause, nil, true))
				}
			case n.Value.Func() != method: // made into text before it was stored
				add(n, a.causeFrom(n.Value, n, true))
			}
		}
	}
	return found
}

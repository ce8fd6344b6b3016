package flow

import "github.com/toolvet/toolvet/internal/ir"

// FromMember is From for a field of a struct, or for a constant key of a map.
func (t *Trace) FromMember(v *ir.Value, name string) *Node {
	if v.Type.Kind != ir.Map {
		return t.FromField(v, name)
	}
	return t.run(state{Value: v, path: t.push(keyStep(name), nil)})
}

package dropped

import (
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// subject returns the value whose truth, or being other than nil, a guard tests, and the outcome.
func subject(g ir.Guard) (v *ir.Value, isSet bool) {
	if v, isNil := g.NilTest(); v != nil {
		return v, !isNil
	}
	return g.Plain()
}

// tested returns the value that a guard compares with a constant or nil, or whose truth or type it tests.
func tested(g ir.Guard) *ir.Value {
	v, _ := g.Plain()
	if v.Op == ir.OpBinary && (v.Args[1].Op == ir.OpConst || v.Args[1].Op == ir.OpNil) {
		v = v.Args[0]
	} else if x, y, _ := g.Comparison(); x != nil && y.Op == ir.OpConst {
		v = x
	}
	for v = toolcode.Unwrapped(v); v.Op == ir.OpOK || v.Op == ir.OpAssert || v.Calls("len"); {
		v = toolcode.Unwrapped(v.Args[0])
	}
	return v
}

// member returns the name of the field, key or getter that v reads.
func member(v *ir.Value) string {
	switch {
	case v.Op == ir.OpField, v.Op == ir.OpIndex:
		return v.Key()
	case v.Op == ir.OpCall && len(v.Args) == 1:
		return v.Callee.Name
	}
	return ""
}

// showsCancelled reports whether a context has ended under a guard, as it then stays.
func showsCancelled(g ir.Guard) bool {
	v, set := subject(g)
	return set && (v.Calls("context.Context.Err") || v.Op == ir.OpSelect && len(v.Args) > 0 && v.Args[0].Calls("context.Context.Done"))
}

// isCancellation reports whether a guard asks a context whether it has ended.
func isCancellation(g ir.Guard) bool {
	return g.Cond != nil && tested(g).Calls("context.Context.Err")
}

// questionOf names the function or table that a guard consults, or returns "".
func questionOf(g ir.Guard) string {
	v := tested(g)
	if call, _ := v.Producer(); call != nil && call.Op == ir.OpCall {
		return call.Callee.Key
	}
	if v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map {
		return v.Args[0].Type.ID + v.Args[0].Text
	}
	return ""
}

package turns

import (
	"iter"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// KeysOf returns the values by which a result is matched to its call.
func KeysOf(r *toolcode.Result) []*ir.Value { return slices.Concat(r.IDs, r.Tools) }

// Fed returns a result that takes its call's id, or the name that stands in for that, by way of v; or nil.
func (t *Turns) Fed(v *ir.Value) *toolcode.Result { return t.feeds[v] }

// idTrace follows an id back through the views that libraries give of a block, such as AsToolUse.
func (t *Turns) idTrace() *flow.Trace {
	var trace *flow.Trace
	trace = t.NewTrace(flow.Policy{Visit: func(n *flow.Node) flow.Verdict {
		if v := n.Value; t.IsView(v) {
			trace.Follow(n, v.Args[0])
		} else if inner := toolcode.Unwrapped(v); inner != v.Bare() {
			trace.Follow(n, inner)
		}
		return flow.GoOn
	}})
	return trace
}

// KeySources yields what a result's id, or the name that stands in for it, is computed from.
func (t *Turns) KeySources(held Held) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for _, key := range KeysOf(held.Result) {
			for v := range t.sources(key, held.frame) {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// AnswersCall reports whether a result is built from a call, and not from a stored result that has the same members.
func (t *Turns) AnswersCall(held Held) bool {
	for v := range t.KeySources(held) {
		if t.PartRead(v) == toolcode.NoPart && !t.IsCallID(v) {
			continue
		}
		if call := t.CallOf(v.Args[0].Bare().Type); call != nil && !call.Block || v.Op == ir.OpField && v.Args[0].Op == ir.OpField && call == nil {
			return true
		}
		for g := range v.Block.NearGuards {
			if _, y, equal := g.Comparison(); equal && y.Op == ir.OpConst && sdk.IsCallTag(y.Text) {
				return true
			}
		}
	}
	if len(KeysOf(held.Result)) == 0 { // it gets its id afterwards
		return slices.ContainsFunc(held.Written().Args, func(arg *ir.Value) bool { return t.CallOf(arg.Type.Element()) != nil })
	}
	return held.pick != nil && slices.ContainsFunc(t.Answered(held), t.AsksNext) // from an outcome that was kept a moment ago
}

// IsCopy reports whether a result takes its id from an older result, as in a converter.
func (t *Turns) IsCopy(held Held) bool {
	for v := range t.KeySources(held) {
		if t.ReadsResultID(v) {
			return true
		}
	}
	return false
}

// IsCallID reports whether v reads the id of a call, from a field or from a hand-rolled block.
func (t *Turns) IsCallID(v *ir.Value) bool {
	v = toolcode.Unwrapped(v)
	if v.Op == ir.OpAssert {
		v = v.Args[0].Bare()
	}
	return t.PartRead(v) == toolcode.CallID || v.Op == ir.OpIndex && v.Key() == "id" ||
		v.Op == ir.OpField && v.Text == "ID" && sdk.NamesCall(v.Args[0].Type.Name)
}

// ReadsResultID reports whether v reads, from a result, the id of the call that it answers.
func (t *Turns) ReadsResultID(v *ir.Value) bool {
	if v = toolcode.Unwrapped(v); v.Op != ir.OpField || t.PartRead(v) == toolcode.CallID {
		return false
	}
	row := t.ResultRow(v.Args[0].Type)
	return sdk.NamesCallID(v.Text) || row != nil && slices.Contains(row.ID, v.Text)
}

// ComesFromCall reports whether v may be a member of a call, wherever it has been kept since.
func (t *Turns) ComesFromCall(v *ir.Value) bool {
	for n := range t.Identity.From(v).All {
		if t.PartRead(n.Value) != toolcode.NoPart {
			return true
		}
	}
	return false
}

// SameCall reports whether two results may answer one call, as they do on the two sides of a condition.
func SameCall(a, b Held) bool {
	key := func(h Held) *ir.Value {
		if keys := KeysOf(h.Result); len(keys) > 0 && !h.Gathered {
			v, _ := h.frame.resolve(keys[0])
			return v
		}
		return h.At
	}
	if a.Gathered && b.Gathered {
		// A closure that flushes a shared list is given nothing by which to tell two batches apart.
		return a.Written() == b.Written() || a.At == b.At && a.Written().Op == ir.OpCallValue && len(a.Written().Args) == 1
	}
	if key(a) != key(b) {
		return SameExpr(key(a), key(b))
	}
	// One helper builds both: they differ if it is given different calls.
	return a.frame == nil || b.frame == nil || slices.EqualFunc(a.Written().Args, b.Written().Args, SameExpr)
}

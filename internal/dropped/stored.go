package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/turns"
)

// isStoredResult reports whether an element is, or is part of, a result that a converter translates.
func (f *finder) isStoredResult(element *ir.Value) bool {
	for v := element.Args[0].Bare(); v.Op == ir.OpField; v = v.Args[0].Bare() {
		holder := v.Args[0]
		if row := f.ResultRow(holder.Type); row != nil && !row.Message && slices.Contains(row.Text, v.Text) {
			return true
		}
		for g := range element.Block.NearGuards {
			if x, y, equal := g.Comparison(); equal && namesResult(y) && x.Op == ir.OpField && turns.SameExpr(x.Args[0], holder) {
				return true
			}
		}
	}
	loop := turns.LoopOf(element)
	return loop != nil && isUntyped(element.Type) && slices.ContainsFunc(turns.BlocksOf(loop), func(b *ir.Block) bool {
		_, y, _ := ir.Guard{Cond: b.Cond}.Comparison()
		return y != nil && namesResult(y)
	})
}

// namesResult reports whether v is the role or the block type of results. "function" is also the type of calls.
func namesResult(v *ir.Value) bool {
	return v.Op == ir.OpConst && v.Text != "function" && (v.Text == "tool_result" || sdk.RoleOf(v.Text) == sdk.Tool)
}

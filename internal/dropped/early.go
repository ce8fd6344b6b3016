package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// cut returns the drop of a loop that is given only the first of a turn's calls.
func (b *batch) cut(batches []*batch) []Drop {
	fn := b.loop.Head.Func
	for _, v := range meeting(b.list.Bare()) {
		if v.Op != ir.OpSlice || v.Args[1].Op != ir.OpNil || v.Args[2].Op == ir.OpNil || v.Args[2].IsConst("0") || b.overOutcomes || b.isStage {
			continue
		}
		takesRest := func(other *ir.Value) bool {
			return other.Op == ir.OpSlice && other.Args[1].Op != ir.OpNil && b.sameCalls(other, v)
		}
		again := func(other *batch) bool { return other != b && b.sameCalls(other.list, v) }
		isCut := func(other *ir.Value) bool { return other == v }
		if has(fn, takesRest) || slices.ContainsFunc(batches, again) || b.OneCall(fn) || b.isRewritten(v.Args[0]) {
			continue
		}
		if b.isReplayed(fn, v, isCut, map[*ir.Func]bool{}) {
			return []Drop{b.drop(Stopped, v.Place(), nil)}
		}
	}
	return nil
}

// dropsBefore returns the exits, such as a cap on rounds, that come after a turn is stored and is known
// to have calls, and before the loop that answers them.
func (b *batch) dropsBefore(batches []*batch) (drops []Drop) {
	head := b.loop.Head
	var known *ir.Block
	for g := range head.NearGuards {
		if b.showsCalls(g) {
			known = g.Taken()
			break
		}
	}
	if known == nil || b.isStage || b.overOutcomes {
		return nil
	}
	for _, exit := range head.Func.Blocks[min(known.Index, head.Index):head.Index] {
		if exit.Jump != ir.Return && exit.Jump != ir.Break || !known.Dominates(exit) || turns.Leads(exit, head) || !b.isPlainExit(exit) {
			continue
		}
		s := &sequel{batch: b, others: batches, seen: visits[stage]{}}
		at := stage{block: exit}
		if at.inHistory, at.owner = b.historyBefore(exit, nil, b.reply); at.inHistory && s.run(at, 0, nil) {
			drops = append(drops, b.drop(Abandoned, exit.StmtPlace(), s.next))
		}
	}
	return drops
}

// showsCalls reports whether a guard holds only when the turn has calls.
func (b *batch) showsCalls(g ir.Guard) bool {
	if _, y, equal := g.Comparison(); equal && y.Op == ir.OpConst && sdk.NamesCall(y.Text) {
		return true // the reason for which the model stopped
	}
	list, empty := toolcode.LengthTest(g, 0)
	call := b.CallOf(b.element.Type)
	return list != nil && !empty && b.sameCalls(list, b.list) && call != nil && !call.Block
}

// isPlainExit reports whether the way to an exit is chosen by a count, and leaves the calls to nobody else.
func (b *batch) isPlainExit(exit *ir.Block) bool {
	takesTurn := func(arg *ir.Value) bool {
		return arg.Type.Kind != ir.String && !arg.Type.IsScalar() && !sdk.IsMessage(arg.Type.Element()) && b.ReplyOf(arg).Meets(b.reply)
	}
	block := exit
	for ; !block.Dominates(b.loop.Head); block = block.Idom() {
		if slices.ContainsFunc(block.Values, func(v *ir.Value) bool { return v.Op != ir.OpField && slices.ContainsFunc(v.Args, takesTurn) }) {
			return false
		}
	}
	cond := block.Cond
	return cond != nil && cond.Op == ir.OpBinary && cond.Args[0].Type.Kind == ir.Number && !cond.Args[0].Calls("len")
}

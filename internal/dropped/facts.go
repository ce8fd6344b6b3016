package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/turns"
)

// facts is what one path has learnt, latest first. Nil knows nothing.
type facts struct {
	// Either a branch that the path took,
	guard ir.Guard
	// or the operand that a phi got, or the return by which a call came back.
	of, is *ir.Value

	rest *facts
	// signature tells apart paths that may branch differently later.
	signature uint64
}

// recent yields the latest facts; a path through a long function would otherwise cost its square.
func (k *facts) recent(yield func(*facts) bool) {
	const limit = 128
	for i := 0; k != nil && i < limit && yield(k); i++ {
		k = k.rest
	}
}

func (k *facts) add(fact facts, mark int32) *facts {
	if fact.rest = k; k != nil {
		fact.signature = k.signature
	}
	if mark != 0 {
		fact.signature = fact.signature*31 + uint64(mark)
	}
	return &fact
}

// then returns the facts of a path that goes on through a helper.
func (k *facts) then(inner *facts) *facts {
	for _, fact := range slices.Backward(slices.Collect(inner.recent)) {
		k = k.add(facts{guard: fact.guard, of: fact.of, is: fact.is}, 0)
	}
	return k
}

// returned records the return by which a call came back.
func (k *facts) returned(call, ret *ir.Value) *facts {
	return k.add(facts{of: call, is: ret}, ret.ID+1)
}

// value returns what v is on this path.
func (k *facts) value(v *ir.Value) *ir.Value {
	v = v.Bare()
	for fact := range k.recent {
		switch call, index := v.Producer(); {
		case fact.of == nil:
		case fact.of == call && index < len(fact.is.Args):
			v = fact.is.Args[index].Bare()
		case fact.of == v && v.Op == ir.OpPhi:
			v = fact.is.Bare()
		}
	}
	return v
}

// isSet tells whether v is true, or other than nil, on a path.
func (f *finder) isSet(v *ir.Value, k *facts) (set, known bool) {
	held := k.value(v)
	for fact := range k.recent {
		if fact.guard.Cond != nil {
			if tested, set := subject(fact.guard); tested == v.Bare() || tested == held {
				return set, true
			}
			if held.Calls("context.Context.Err") && showsCancelled(fact.guard) {
				return true, true
			}
		}
	}
	if held.Op == ir.OpUnary && held.Text == "!" {
		set, known = f.isSet(held.Args[0], k)
		return !set, known
	}
	return f.isAlwaysSet(held, map[*ir.Value]bool{})
}

// isAlwaysSet is isSet on every path, as for the error of a function that never fails.
func (f *finder) isAlwaysSet(v *ir.Value, seen map[*ir.Value]bool) (set, known bool) {
	v = v.Bare()
	call, index := v.Producer()
	switch {
	case v.IsNil():
		return false, !slices.ContainsFunc(v.Uses, (*ir.Value).IsCall) || v.Op == ir.OpNil
	case v.Op == ir.OpConst && v.Type.Kind == ir.Bool:
		return v.Text == "true", true
	case v.Op == ir.OpNew:
		return true, !v.Is(ir.Zero)
	case v.Type.IsError && (v.Op == ir.OpGlobal || v.Op == ir.OpCall && (flow.MakesError(v.Callee) || v.Callee.Pkg == "context")):
		return true, v.Op == ir.OpGlobal || v.Callee.Pkg != "context"
	case call == nil || seen[v]:
		return false, false
	}
	seen[v] = true
	site, ok := f.SoleCallee(call)
	if !ok || f.IsDynamic(call) {
		return false, false
	}
	for i, ret := range site.Callee.Returns {
		each, eachKnown := f.isAlwaysSet(ret.Args[index], seen)
		if !eachKnown || i > 0 && each != set {
			return false, false
		}
		set, known = each, true
	}
	return set, known
}

// refutes reports whether a path cannot take the edge of a guard.
func (f *finder) refutes(k *facts, g ir.Guard) bool {
	v, want := subject(g)
	if set, known := f.isSet(v, k); known {
		return set != want
	}
	if x, y, equal := g.Comparison(); x != nil && y.Op == ir.OpConst && k.value(x).Op == ir.OpConst && x.Op != ir.OpConst && !isCounter(x) {
		return equal != (k.value(x).Text == y.Text)
	}
	if mayChange(tested(g)) {
		return false
	}
	for fact := range k.recent {
		if fact.guard.Cond != nil && turns.Contradict(fact.guard, g) {
			return true
		}
	}
	return false
}

func isCounter(v *ir.Value) bool { return v.Op == ir.OpPhi && turns.IsLoopHead(v.Block) }

// mayChange reports whether a second look at v can find something else.
func mayChange(v *ir.Value) bool {
	if v.Op == ir.OpCall && len(v.Args) == 1 && v.Callee.IsMethod {
		return flow.Root(v.Args[0]).Op == ir.OpParam
	}
	return isCounter(v) || v.Op == ir.OpBinary && slices.ContainsFunc(v.Args, isCounter)
}

// cross returns the facts after an edge, and whether the path can take it.
func (f *finder) cross(k *facts, from, to *ir.Block) (*facts, bool) {
	if g := from.Edge(to); g.Cond != nil && g.Cond.Op != ir.OpMore {
		if f.refutes(k, g) {
			return nil, false
		}
		var mark int32
		if v, _ := subject(g); f.isRetested(v) {
			mark = to.Index + 1
		}
		k = k.add(facts{guard: g}, mark)
	}
	edge := slices.Index(to.Preds, from)
	for _, v := range to.Values {
		if v.Op == ir.OpPhi && v.Type.Kind != ir.Slice {
			var mark int32
			if f.isRetested(v) {
				mark = k.value(v.Args[edge]).ID + 1
			}
			k = k.add(facts{of: v, is: v.Args[edge]}, mark)
		}
	}
	return k, true
}

// isRetested reports whether a branch can depend on what an earlier one, or an assignment, has settled about v.
func (f *finder) isRetested(v *ir.Value) bool {
	fn := v.Func()
	if f.retested[fn] == nil {
		f.retested[fn] = retestedIn(fn)
	}
	return f.retested[fn][v]
}

func retestedIn(fn *ir.Func) map[*ir.Value]bool {
	retested := map[*ir.Value]bool{}
	type question struct {
		value  *ir.Value
		member string
	}
	first := map[question]ir.Guard{}
	for _, b := range fn.Blocks {
		if b.Cond == nil {
			continue
		}
		g := b.Edge(b.Succs[0])
		v, _ := subject(g)
		q := question{value: tested(g)}
		if name := member(q.value); name != "" {
			q = question{flow.Root(q.value), name}
		}
		if earlier, asked := first[q]; !asked {
			first[q] = g
		} else if earlier.From.Stmt != b.Stmt {
			before, _ := subject(earlier)
			retested[before], retested[v] = true, true
		}
		if tested(g).Op == ir.OpPhi {
			for _, phi := range meeting(tested(g)) {
				retested[phi] = true
			}
		}
	}
	return retested
}

// meeting returns v and, if it is a phi, the values that meet in it, through further phis.
func meeting(v *ir.Value) []*ir.Value {
	values, seen := []*ir.Value{v}, map[*ir.Value]bool{v: true}
	for i := 0; i < len(values); i++ {
		for _, arg := range values[i].Args {
			if arg = arg.Bare(); values[i].Op == ir.OpPhi && !seen[arg] {
				values, seen[arg] = append(values, arg), true
			}
		}
	}
	return values
}

// visits keeps a walk linear: it enters a block in each state once for each of a few sets of facts.
type visits[State comparable] map[State][]uint64

func (seen visits[State]) admit(s State, k *facts) bool {
	const variants = 16
	var signature uint64
	if k != nil {
		signature = k.signature
	}
	if len(seen[s]) >= variants || slices.Contains(seen[s], signature) {
		return false
	}
	seen[s] = append(seen[s], signature)
	return true
}

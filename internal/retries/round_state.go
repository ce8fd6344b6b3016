package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/words"
)

var (
	failoverVerbs = words.List("switch, rotate, fallback, fall back, failover, fail over")
	alteringVerbs = words.List("add, append, push, set, write, advance, next, trim, truncate, compact, drop, remove, mark, use")
	tallyWords    = words.List("attempt, attempts, tries, retry, retries, count, counter, failures, errors, calls, total, stats, metrics, delay, backoff")
)

// isTally reports whether a store only keeps count, or the time.
func isTally(store *ir.Value) bool {
	t := store.Args[1].Type
	return isTime(t) || t.Kind == ir.Number && store.Args[1].Op == ir.OpBinary && tallyWords.In(storedName(store))
}

// alters reports whether v changes an object that outlives the attempt, in a part that the call is made of.
func (r round) alters(v *ir.Value, read map[*ir.Value]bool) bool {
	switch {
	case v.Op == ir.OpStore:
		root := flow.Root(v.Args[0])
		if v.Is(ir.Literal) || r.inside(root) && root.Op == ir.OpNew {
			return false
		}
		// Setting the same thing before every attempt changes nothing.
		if v.Precedes(r.call) && v.Args[1].Op != ir.OpAppend && v.Args[1].Op != ir.OpBinary && v.Args[1].Op != ir.OpSlice && !r.varies(v.Args[1], map[*ir.Value]bool{}) {
			return false
		}
		return r.affects(v, read)
	case !v.IsCall() || read[v]:
		return false
	case slices.ContainsFunc(r.storesOf(v, 2), func(store *ir.Value) bool { return r.affects(store, read) }):
		return true
	case v.Op == ir.OpCall && failoverVerbs.Begins(v.Callee.Name):
		return true
	case v.Op != ir.OpCall || len(v.Args) == 0 || !alteringVerbs.Begins(v.Callee.Name):
		return false
	}
	object := v.Args[0].Bare()
	if root := flow.Root(object); r.inside(root) && root.Op != ir.OpParam && root.Op != ir.OpGlobal {
		// It adds to something that each attempt makes anew, such as a request's headers.
		operands := v.Operands()[1:]
		return read[root] && !slices.ContainsFunc(operands, func(x *ir.Value) bool { return x.Op == ir.OpConst && attemptWords.In(x.Text) }) &&
			slices.ContainsFunc(operands, func(x *ir.Value) bool { return r.varies(x, map[*ir.Value]bool{}) })
	}
	for input := range read {
		if input == object && r.isUsedWhole(input, read) || input.Op == ir.OpField && object.Op == ir.OpField && memberOf(input) == memberOf(object) {
			return true
		}
	}
	return false
}

// A member is a field of a type.
type member struct{ owner, name string }

func memberOf(v *ir.Value) member { return member{v.Args[0].Type.ID, v.Text} }

// affects reports whether a store changes something that the call reads, or an object that it is given whole.
func (r round) affects(store *ir.Value, read map[*ir.Value]bool) bool {
	// What is sent on a channel is news for others.
	if isTally(store) || store.Args[1].Type.IsError || store.Args[0].Type.Kind == ir.Chan {
		return false
	}
	for at := store; ; at = at.Args[0].Bare() {
		object := at.Args[0].Bare()
		for input := range read {
			sameObject := input == object || input.Type.Name != "" && input.Type.ID == object.Type.ID
			if input.Op == ir.OpField && memberOf(input) == memberOf(at) || sameObject && r.isUsedWhole(input, read) ||
				input.Op == ir.OpGlobal && object.Op == ir.OpGlobal && input.Text == object.Text {
				return true
			}
		}
		if object.Op != ir.OpField && object.Op != ir.OpIndex {
			return false
		}
	}
}

// isUsedWhole reports whether more of v than single fields goes into the call.
func (r round) isUsedWhole(v *ir.Value, read map[*ir.Value]bool) bool {
	return slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use == r.call || read[use] && use.Op != ir.OpField })
}

// storesOf returns the stores into lasting objects that the callee of a call makes, to the given depth.
func (f *finder) storesOf(call *ir.Value, depth int) []*ir.Value {
	site, ok := f.SoleCallee(call)
	if !ok {
		return nil
	}
	var stores []*ir.Value
	count := 0
	for v := range site.Callee.Values {
		switch count++; {
		case count > maxSteps/maxOperations:
			return stores
		case v.Op == ir.OpStore && !v.Is(ir.Literal):
			if root := flow.Root(v.Args[0]); root.Op == ir.OpParam || root.Op == ir.OpGlobal || root.Func() != site.Callee {
				stores = append(stores, v)
			}
		case v.IsCall() && depth > 1:
			stores = append(stores, f.storesOf(v, depth-1)...)
		}
	}
	return stores
}

package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Past is what can come last before an addition, on some path.
type Past struct {
	// Latest lists the nearest additions to the same list, and the requests that are nearer still.
	Latest []*Addition
	// Start is set when some path has neither.
	Start bool
}

// maxPast bounds the blocks searched for what precedes an addition.
const maxPast = 2000

// Before looks back from an addition, past those that skip accepts, and round the loops that again accepts.
// Either may be nil.
func (t *Turns) Before(a *Addition, skip func(*Addition) bool, again func(*ir.Loop) bool) Past {
	var past Past
	// stops searches a block from its end, or from a, and reports whether the path ends in it.
	stops := func(b *ir.Block, limit int) bool {
		additions := t.between(b.Func, b.Index, b.Index)
		if len(additions) > 0 && limit >= 0 {
			additions = additions[:limit-additions[0].order]
		}
		for _, earlier := range slices.Backward(additions) {
			if (earlier.Asks || earlier.list == a.list) && (skip == nil || !skip(earlier)) {
				past.Latest = append(past.Latest, earlier)
				return true
			}
		}
		created := a.list.value != nil && a.list.value.Block == b
		past.Start = past.Start || created || len(b.Preds) == 0
		return created
	}
	if stops(a.At.Block, a.order) {
		return past
	}
	seen := map[*ir.Block]bool{}
	for work := []*ir.Block{a.At.Block}; len(work) > 0 && len(seen) < maxPast; work = work[1:] {
		for _, pred := range work[0].Preds {
			backEdge := pred.Index >= work[0].Index
			if seen[pred] || backEdge && (again == nil || !IsLoopHead(work[0]) || !again(work[0].Loop)) {
				continue
			}
			if seen[pred] = true; !stops(pred, -1) {
				work = append(work, pred)
			}
		}
	}
	return past
}

// Sends reports whether a request sends the list that an addition extends, as the whole history.
func (t *Turns) Sends(request, a *Addition) bool {
	isList := func(v *ir.Value) bool { return v.Type.Kind == ir.Slice && !v.Is(ir.Packed) && t.carries(v.Type) }
	for v := range Bounded(t.Inputs(request.At, func(v *ir.Value) bool { return v != request.At && (isList(v) || t.AsksNext(v)) })) {
		if isList(v) && (t.lists.of(v) == a.list || t.gets(v, a.list)) {
			return true
		}
	}
	// The list is a field of something that the request is given.
	return slices.ContainsFunc(request.At.Args, func(arg *ir.Value) bool {
		return slices.ContainsFunc(arg.Type.Fields, func(f ir.Field) bool {
			return f.Kind == ir.Slice && (f.Name == "Messages" || sdk.Of(arg.Type.Pkg) == nil) && fieldList(arg.Bare(), f.Name) == a.list
		})
	})
}

// gets reports whether v calls a function that returns a list, or a copy of it.
func (t *Turns) gets(v *ir.Value, l list) bool {
	site, ok := t.SoleCallee(v)
	if !ok || len(site.Callee.Returns) != 1 || len(site.Callee.Results) != 1 {
		return false
	}
	return l.value == nil && t.lists.of(site.Callee.Returns[0].Args[0]) == l
}

// Feeds reports whether what b adds is computed from the model's reply to a.
func (t *Turns) Feeds(a, b *Addition) bool {
	for v := range t.Inputs(b.At, func(v *ir.Value) bool { return v != b.At && t.AsksNext(v) }) {
		if v == a.At {
			return true
		}
	}
	return false
}

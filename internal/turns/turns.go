// Package turns reads how a program builds its conversations: the messages and what they hold,
// where they are added to a history or sent, and the loops in which calls are answered.
package turns

import (
	"cmp"
	"iter"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// Turns is a program's view of its conversations. Most of it is worked out on demand.
type Turns struct {
	*toolcode.Code
	// Answers lists the results that answer a call in a conversation, as those of an MCP server do not.
	Answers []*toolcode.Result
	// Answering lists the functions that build such a result or handle its call, and their near callers.
	Answering []*ir.Func
	// Receiving lists the other functions that loop and are handed a list that may hold results.
	Receiving []*ir.Func

	// feeds holds the values by which a call's id, or its name where that stands in, comes to a result.
	feeds     map[*ir.Value]*toolcode.Result
	lists     lists
	timelines map[*ir.Func]*timeline
	receiving map[*ir.Func]bool
	packages  map[*ir.Package]*settings
	merges    *merges
}

// maxHelpers bounds the nesting of helpers that is seen through.
const maxHelpers = 3

// maxRead bounds the values read for one question, which keeps a huge program linear.
const maxRead = 600

// Bounded yields the nearest values that a search finds, up to maxRead.
func Bounded[V any](search iter.Seq[V]) iter.Seq[V] {
	return func(yield func(V) bool) {
		count := 0
		for v := range search {
			if count++; count > maxRead || !yield(v) {
				return
			}
		}
	}
}

// New reads a program. Get it with lint.Shared.
func New(code *toolcode.Code) *Turns {
	t := &Turns{
		Code: code, feeds: map[*ir.Value]*toolcode.Result{}, lists: lists{}, receiving: map[*ir.Func]bool{},
		timelines: map[*ir.Func]*timeline{}, packages: map[*ir.Package]*settings{},
	}
	answering := map[*ir.Func]bool{}
	trace, seen := t.idTrace(), flow.NodeSet{}
	for _, r := range code.Results {
		if r.Protocol.Unanswered == "" || len(r.Row.ID)+len(r.Row.Tool) == 0 && !r.Row.Message {
			continue
		}
		t.Answers = append(t.Answers, r)
		answering[r.At.Func()] = true
		for _, key := range KeysOf(r) {
			for n := range trace.From(key).Reached(seen) {
				t.feeds[n.Value] = cmp.Or(t.feeds[n.Value], r)
				if t.IsCall(n.Value) {
					answering[n.Value.Func()] = true
				}
			}
		}
	}
	t.addCallers(answering)
	for _, fn := range code.Funcs {
		if answering[fn] {
			t.Answering = append(t.Answering, fn)
		} else if len(fn.Loops) > 0 && slices.ContainsFunc(fn.Params, t.mayHoldResults) {
			t.Receiving, t.receiving[fn] = append(t.Receiving, fn), true
		}
	}
	return t
}

func (t *Turns) mayHoldResults(list *ir.Value) bool {
	if list.Type.Kind != ir.Slice || sdk.IsMessage(list.Type.Elem) {
		return false
	}
	element := list.Type.Elem
	return t.ResultRow(element) != nil || len(t.Answers) > 0 && element.Kind == ir.Struct && sdk.Of(element.Pkg) != nil
}

// IsView reports whether v is a library's method that presents its receiver in another form.
func (t *Turns) IsView(v *ir.Value) bool {
	return v.Op == ir.OpCall && v.Callee.IsMethod && len(v.Args) == 1 && sdk.Of(v.Callee.Pkg) != nil
}

// addCallers adds to a set the functions that call or contain its members, a few levels up.
func (t *Turns) addCallers(set map[*ir.Func]bool) {
	for range maxHelpers {
		var above []*ir.Func
		for fn := range set {
			if fn.Parent != nil {
				above = append(above, fn.Parent)
			}
			for _, site := range t.Callers(fn) {
				above = append(above, site.Call.Func())
			}
		}
		for _, fn := range above {
			set[fn] = true
		}
	}
}

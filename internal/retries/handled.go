package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/words"
)

// toolWork knows which code works for a tool. It looks at each function once, and only when asked.
type toolWork struct {
	visited, handled map[*ir.Func]bool
	// beneath holds, for a function not yet known to work for a tool, those that would if it did.
	beneath map[*ir.Func][]*ir.Func
	// answers holds the calls whose result is, as it stands, the text of a tool result.
	answers map[*ir.Value]bool
}

// placed raises the subject of a retry that happens in the course of a tool's work.
func (f *finder) placed(r Retry, fn *ir.Func) Retry {
	if r.Subject == Unrelated && r.Flaw != notRetried && (f.underHandler(fn) || r.Call != nil && f.givesAnswer(r.Call)) {
		r.Subject = UnderHandler
	}
	return r
}

// underHandler reports whether fn is a tool's handler, registered or home-made, or is called by one.
func (f *finder) underHandler(fn *ir.Func) bool {
	if f.visited[fn] {
		return f.handled[fn]
	}
	f.visited[fn] = true
	follow := func(above *ir.Func) bool {
		f.beneath[above] = append(f.beneath[above], fn)
		return f.underHandler(above)
	}
	if f.namedSubject(fn) == ToolExecution || fn.Parent != nil && follow(fn.Parent) ||
		slices.ContainsFunc(f.DirectCallers(fn), func(call *ir.Value) bool {
			if flow.IsDispatcher(call.Func()) {
				return follow(call.Func())
			}
			return f.direct(call) == ToolExecution || calledParam(call) == nil && follow(call.Func())
		}) {
		f.markHandled(fn)
	}
	return f.handled[fn]
}

func (f *finder) markHandled(fn *ir.Func) {
	if !f.handled[fn] {
		f.handled[fn] = true
		for _, callee := range f.beneath[fn] {
			f.markHandled(callee)
		}
	}
}

var retryingWords = words.List("retry, retrying, with retry")

// looksLikeHandler reports whether fn returns a tool result, or is named for running a tool.
func (f *finder) looksLikeHandler(fn *ir.Func) bool {
	return !flow.IsDispatcher(fn) && ((runningVerbs.Begins(fn.Name) || retryingWords.Begins(fn.Name)) && toolNoun.In(fn.Label()) ||
		slices.ContainsFunc(fn.Results, func(t *ir.Type) bool { row := f.ResultRow(t); return row != nil && !row.Message }))
}

// givesAnswer reports whether what a call returns is sent to the model as a tool's result.
func (f *finder) givesAnswer(call *ir.Value) bool {
	if f.answers == nil {
		f.answers = map[*ir.Value]bool{}
		seen := map[*flow.Node]bool{}
		for _, result := range f.Results {
			for _, text := range result.Texts {
				if result.Row.Role != "" {
					break // it may as well be a message from the user
				}
				for n := range f.Identity.From(text).Reached(seen) {
					if producer, _ := n.Value.Producer(); producer != nil {
						f.answers[producer] = true
					}
				}
			}
		}
	}
	return f.answers[call]
}

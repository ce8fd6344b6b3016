package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// maxDynamicCalls bounds the calls through interfaces and function values between a handler and its work.
// Each only may lead there, and a few of them link almost any two functions.
const maxDynamicCalls = 2

// A link is a function on the way up to a handler, with the number of dynamic calls beneath it.
type link struct {
	fn      *ir.Func
	dynamic int
}

// toolWork knows which code works for a tool. It looks at each link once, and only when asked.
type toolWork struct {
	visited, handled map[link]bool
	// beneath holds, for a link not yet known to work for a tool, those that would if it did.
	beneath map[link][]link
	// answers holds the calls whose result is, as it stands, the text of a tool result.
	answers map[*ir.Value]bool
}

// placed raises the subject of a retry that a tool waits for, if the operation can fail for good.
func (f *finder) placed(r Retry, fn *ir.Func) Retry {
	if r.Flaw == Unbounded && f.pausesUntilError(r.Call) {
		r.Flaw = Sound
	}
	if r.Subject != Unrelated || r.Flaw == notRetried || f.mendsBetween(r.Call) {
		return r
	}
	operation := r.Call
	if operation == nil || calledParam(operation) != nil {
		operation = r.Origin
	}
	if f.takesRequest(operation) && f.underHandler(link{fn: fn}) || r.Call != nil && f.givesAnswer(r.Call) {
		r.Subject = UnderHandler
	}
	return r
}

// mendsBetween reports whether a loop does other work of the project's when a call fails, as a pull after a rejected push.
func (f *finder) mendsBetween(call *ir.Value) bool {
	if call == nil || call.Block.Loop == nil || call.ErrorOf() == nil {
		return false
	}
	return slices.ContainsFunc(f.operationsIn(call.Func()), func(other *ir.Value) bool {
		isNil, known := other.Block.Nilness(call.ErrorOf())
		return known && !isNil && call.Block.Loop.Contains(other.Block) && f.Target(other) != nil &&
			slices.ContainsFunc(other.Operands(), func(arg *ir.Value) bool { return arg.Type.Kind == ir.String })
	})
}

// takesRequest reports whether a call works on data from its function's caller, which may be wrong or name nothing.
// One that is the same whatever the model asked is repeated until something else is ready.
func (f *finder) takesRequest(call *ir.Value) bool {
	for v := range f.Inputs(call, nil) {
		if v.Op != ir.OpParam || v.IsReceiver() {
			continue
		}
		switch t := v.Type; t.Kind {
		case ir.String, ir.Number, ir.Slice, ir.Map, ir.Any:
			if !isTime(t) {
				return true
			}
		case ir.Function:
			if v == calledParam(call) {
				return true // whatever the tool does
			}
		case ir.Struct:
			// A dependency's struct is a connection or the like, unless it is a message.
			if t.Pkg == "" || f.Owns(t.Pkg) || messageWords.In(t.Name) {
				return true
			}
		}
	}
	return false
}

var messageWords = words.List("request, params, input, args, arguments, call, url")

// underHandler reports whether a function is a tool's handler, registered or home-made, or one waits for it.
func (f *finder) underHandler(l link) bool {
	if f.visited[l] {
		return f.handled[l]
	}
	f.visited[l] = true
	follow := func(fn *ir.Func) bool {
		above := link{fn, l.dynamic}
		if flow.IsDispatcher(l.fn) && !flow.IsDispatcher(fn) {
			above.dynamic++
		}
		f.beneath[above] = append(f.beneath[above], l)
		return above.dynamic <= maxDynamicCalls && f.underHandler(above)
	}
	if f.namedSubject(l.fn) == ToolExecution || isRunForParent(f.Closure(l.fn)) && follow(l.fn.Parent) ||
		slices.ContainsFunc(f.DirectCallers(l.fn), func(call *ir.Value) bool {
			if flow.IsDispatcher(call.Func()) {
				return follow(call.Func())
			}
			return f.direct(call) == ToolExecution || !detaches(call) && calledParam(call) == nil && follow(call.Func())
		}) {
		f.markHandled(l)
	}
	return f.handled[l]
}

func (f *finder) markHandled(l link) {
	if !f.handled[l] {
		f.handled[l] = true
		for _, callee := range f.beneath[l] {
			f.markHandled(callee)
		}
	}
}

// isRunForParent reports whether a function literal is handed to a call which runs it before it returns.
func isRunForParent(closure *ir.Value) bool {
	return closure != nil && slices.ContainsFunc(closure.Uses, func(use *ir.Value) bool {
		isCopy := use.Op == ir.OpConvert || use.Op == ir.OpMention
		return use.Func() == closure.Func() && (use.IsCall() && !detaches(use) || isCopy && isRunForParent(use))
	})
}

var detachingVerbs = words.List("go, safe go, after func, spawn, submit, schedule, enqueue, on, subscribe")

// detaches reports whether a call leaves its work to go on in the background.
func detaches(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return call.Is(ir.Spawned) ||
		detachingVerbs.Begins(name) && slices.ContainsFunc(call.Operands(), func(v *ir.Value) bool { return v.Type.Kind == ir.Function })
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
		seen := flow.NodeSet{}
		for _, result := range f.Results {
			if result.Row.Role != "" {
				continue // it may as well be a message from the user
			}
			for _, text := range result.Texts {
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

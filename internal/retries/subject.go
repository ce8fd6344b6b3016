package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

const (
	// maxWrappers bounds the functions between a retry and its operation. Beyond that, what is repeated is a larger job.
	maxWrappers = 4
	// maxHandlerDistance bounds the calls between a handler and the work that counts as its own.
	maxHandlerDistance = 5
)

var (
	toolNoun     = words.List("tool, tools")
	runningVerbs = words.List("call, run, exec, execute, invoke")
	// These may come first in the name of a function that runs a tool, as in tryToolCall.
	attemptVerbs = words.List("do, try, attempt, safe, safely, tool, mcp, send, make")
)

// direct returns the subject of a call that is itself a tool execution or a model request; else Unrelated.
func (f *finder) direct(call *ir.Value) Subject {
	switch {
	case f.RequestAt(call) != nil:
		return ModelRequest
	case f.RunsTool(call) || namedForTool(call):
		return ToolExecution
	}
	return Unrelated
}

func namedForTool(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	if toolNoun.In(name) {
		return runningVerbs.In(name) && attemptVerbs.Begins(name) || call.Op == ir.OpCallValue && len(words.Split(name)) == 1
	}
	if call.Op == ir.OpCall && !(call.Callee.IsMethod && runningVerbs.Begins(name)) {
		return false
	}
	// A receiver or function that is called tool, or is taken from a table called tools.
	holder := call.Args[0].Bare()
	if holder.Op == ir.OpIndex {
		holder = holder.Args[0].Bare()
	}
	parts := words.Split(holder.Text)
	return holder.Op != ir.OpFunc && len(parts) > 0 && toolNoun.In(parts[len(parts)-1])
}

type wrapper struct {
	fn    *ir.Func
	depth int
}

// subject tells whether a call is a tool execution or a model request, or wraps one at up to the given depth.
func (f *finder) subject(call *ir.Value, depth int) Subject {
	if s := f.direct(call); s != Unrelated || f.Target(call) == nil {
		return s
	}
	return f.wraps(f.Target(call), depth)
}

func (f *finder) wraps(fn *ir.Func, depth int) Subject {
	s, known := f.subjects[wrapper{fn, depth}]
	if known || depth == 0 {
		return s
	}
	f.subjects[wrapper{fn, depth}] = Unrelated
	for v := range fn.Values {
		switch {
		case flow.IsDispatcher(fn):
			if f.Target(v) != nil {
				s = max(s, f.wraps(f.Target(v), depth))
			}
		case !f.isOperation(v):
		case calledParam(v) != nil && fn.Parent == nil:
			s = max(s, f.direct(v)) // what other callers hand it says nothing of this one
		default:
			s = max(s, f.subject(v, depth-1))
		}
	}
	f.subjects[wrapper{fn, depth}] = s
	return s
}

// calledParam returns the parameter that a call runs, or nil.
func calledParam(call *ir.Value) *ir.Value {
	if call.Op == ir.OpCallValue && call.Args[0].Bare().Op == ir.OpParam {
		return call.Args[0].Bare()
	}
	return nil
}

// placed raises the subject of a retry that happens in the course of a tool's work.
func (f *finder) placed(r Retry, fn *ir.Func) Retry {
	if r.Subject == Unrelated && r.Flaw != notRetried && f.underHandler(fn) {
		r.Subject = UnderHandler
	}
	return r
}

// underHandler reports whether fn is a tool's handler, registered or home-made, or is called by one.
func (f *finder) underHandler(fn *ir.Func) bool {
	under, known := f.handled[fn]
	if known {
		return under
	}
	distance := map[*ir.Func]int{fn: 0}
	for work := []*ir.Func{fn}; len(work) > 0 && len(distance) < maxSteps && !under; work = work[1:] {
		at := work[0]
		add := func(next *ir.Func, cost int) {
			if _, seen := distance[next]; !seen && distance[at]+cost <= maxHandlerDistance {
				distance[next], work = distance[at]+cost, append(work, next)
			}
		}
		under = f.HandlerOf(at) != nil || f.looksLikeHandler(at)
		if at.Parent != nil {
			add(at.Parent, 0)
		}
		for _, call := range f.DirectCallers(at) {
			switch {
			case flow.IsDispatcher(call.Func()):
				add(call.Func(), 0)
			case f.direct(call) == ToolExecution:
				under = true
			case calledParam(call) == nil:
				add(call.Func(), 1)
			}
		}
	}
	f.handled[fn] = under
	return under
}

// looksLikeHandler reports whether fn returns a tool result, or is named for running a tool.
func (f *finder) looksLikeHandler(fn *ir.Func) bool {
	return !flow.IsDispatcher(fn) && (runningVerbs.Begins(fn.Name) && toolNoun.In(fn.Label()) ||
		slices.ContainsFunc(fn.Results, func(t *ir.Type) bool { row := f.ResultRow(t); return row != nil && !row.Message }))
}

var waitingWords = words.List("wait, await, poll, until, ready, readiness, health, healthy, ping, probe, lock, flock, acquire, eventually, stat, watch")

// waits reports whether a call, or the function around it, is named for waiting: then an error only means "not yet".
func waits(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return waitingWords.In(name) || waitingWords.In(call.Func().Outermost().Name)
}

var lookingVerbs = words.List("list, get, read, fetch, query, describe, version, status, info, head, dial")

// probes reports whether a call asks for something and throws it away, only to see whether it can be had yet.
func probes(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	results := call.Results()
	return len(results) > 1 && len(results[0].Uses) == 0 && lookingVerbs.Begins(name)
}

// name returns the name of what a call runs, for a message.
func (f *finder) name(call *ir.Value) string {
	switch _, name := toolcode.CalledName(call); {
	case call.Op == ir.OpCall && !f.Owns(call.Callee.Pkg):
		return call.Callee.String()
	case name != "":
		return name
	}
	return "the call"
}

package retries

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// maxWrappers bounds the functions between a retry and its operation that do other work as well.
// Beyond that, what is repeated is a larger job.
const maxWrappers = 4

var (
	toolNoun     = words.List("tool, tools")
	runningVerbs = words.List("call, run, exec, execute, invoke")
	// These run a tool when they name a member of one, or are given a tool call.
	plainVerbs = words.List("call, run, exec, execute, invoke, dispatch, handle, do, func, apply, process")
	// A name such as weatherTool is the tool itself, unless it begins with something that is done to tools.
	managingVerbs = words.List(`add, build, check, choose, convert, create, delete, describe, detect, download, ensure, fetch, find, format, generate,
		get, init, install, load, locate, lookup, look, make, new, parse, pick, read, register, remove, render, resolve, save, select, to, update, validate`)
	// These may come first in the name of a function that runs a tool, as in tryToolCall.
	attemptVerbs = words.List("do, try, attempt, safe, safely, tool, mcp, send, make")
)

// direct returns the subject of a call that is itself a tool execution or a model request; else Unrelated.
func (f *finder) direct(call *ir.Value) Subject {
	switch {
	case f.RequestAt(call) != nil || f.postsToModel(call):
		return ModelRequest
	case f.RunsTool(call) || namedForTool(call) || f.runsToolCall(call):
		return ToolExecution
	}
	return Unrelated
}

func namedForTool(call *ir.Value) bool {
	owner, name := toolcode.CalledName(call)
	if toolNoun.In(name) {
		return runningVerbs.In(name) && attemptVerbs.Begins(name) || call.Op == ir.OpCallValue && len(words.Split(name)) == 1 || isNamedTool(call, name)
	}
	if toolNoun.In(owner) && len(words.Split(name)) == 1 && plainVerbs.Begins(name) && (call.Op != ir.OpCall || sdk.Of(call.Callee.Pkg) == nil) {
		return true
	}
	if call.Op == ir.OpCall && (!call.Callee.IsMethod || !runningVerbs.Begins(name)) {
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

// isNamedTool reports whether a call is of a function such as weatherTool, which answers with text.
func isNamedTool(call *ir.Value, name string) bool {
	results := call.Results()
	return strings.HasSuffix(name, "Tool") && !managingVerbs.Begins(name) && len(results) == 2 && results[0].Type.Kind == ir.String
}

// runsToolCall reports whether a call hands a model's tool call to a function that is named only for running it.
func (f *finder) runsToolCall(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return len(words.Split(name)) == 1 && plainVerbs.Begins(name) && slices.ContainsFunc(call.Args, func(arg *ir.Value) bool {
		row := f.CallOf(arg.Type)
		return row != nil && !row.Block
	})
}

type wrapper struct {
	fn    *ir.Func
	depth int
}

// subject tells whether a call is a tool execution or a model request, or wraps one at up to the given depth.
func (f *finder) subject(call *ir.Value, depth int) Subject {
	s := f.direct(call)
	if s != Unrelated {
		return s
	}
	for _, arg := range call.Args {
		// A function that is handed over where it stands, as to a circuit breaker or a time limit.
		if arg = arg.Bare(); arg.Op == ir.OpFunc && arg.Callee == nil && f.Func(arg.Text).ErrorResult() >= 0 {
			s = max(s, f.wraps(f.Func(arg.Text), depth))
		}
	}
	if fn := f.Target(call); fn != nil {
		s = max(s, f.wraps(fn, depth))
	}
	return s
}

func (f *finder) wraps(fn *ir.Func, depth int) Subject {
	s, known := f.subjects[wrapper{fn, depth}]
	if known || depth == 0 {
		return s
	}
	f.subjects[wrapper{fn, depth}] = Unrelated
	// With no operation of its own, it may wait for a goroutine's.
	delegates := len(f.operationsIn(fn)) == 0 && fn.ErrorResult() >= 0 && receives(fn)
	for v := range fn.Values {
		if f.Target(v) != nil && (flow.IsDispatcher(fn) || delegates && v.Is(ir.Spawned)) {
			s = max(s, f.wraps(f.Target(v), depth))
		}
	}
	if flow.IsDispatcher(fn) && f.isMixedBag(fn, depth) {
		s = Unrelated
	}
	for _, call := range f.operationsIn(fn) {
		if calledParam(call) != nil && fn.Parent == nil {
			s = max(s, f.direct(call)) // what other callers hand it says nothing of this one
		} else {
			s = max(s, f.subject(call, depth-f.otherWork(fn)))
		}
	}
	f.subjects[wrapper{fn, depth}] = s
	return s
}

// isMixedBag reports whether most of a dynamic call's many callees are other work, as the handlers of a job queue are.
func (f *finder) isMixedBag(dispatcher *ir.Func, depth int) bool {
	const many = 4
	related := 0
	for v := range dispatcher.Values {
		if f.Target(v) != nil && f.wraps(f.Target(v), depth) != Unrelated {
			related++
		}
	}
	return len(dispatcher.Returns) >= many && 2*related < len(dispatcher.Returns)
}

func receives(fn *ir.Func) bool {
	for v := range fn.Values {
		if v.Op == ir.OpReceive {
			return true
		}
	}
	return false
}

// operationsIn returns the operations that fn spells out.
func (f *finder) operationsIn(fn *ir.Func) []*ir.Value {
	calls, known := f.work[fn]
	if known || flow.IsDispatcher(fn) {
		return calls
	}
	for v := range fn.Values {
		if f.isOperation(v) {
			calls = append(calls, v)
		}
	}
	f.work[fn] = calls
	return calls
}

// otherWork is 0 for a function that only passes on to one operation, and else 1.
func (f *finder) otherWork(fn *ir.Func) int {
	if len(f.operationsIn(fn)) == 1 && len(fn.Loops) == 0 {
		return 0
	}
	return 1
}

// calledParam returns the parameter that a call runs, or nil.
func calledParam(call *ir.Value) *ir.Value {
	if call.Op == ir.OpCallValue && call.Args[0].Bare().Op == ir.OpParam {
		return call.Args[0].Bare()
	}
	return nil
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

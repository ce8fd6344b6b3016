package flow

import (
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/words"
)

// A summary is the trace of one result of a function, or of what it writes into one parameter.
// It ends at the function's parameters, from where each call goes on with its own arguments.
type summary struct {
	fn      *ir.Func
	root    *Node
	params  []*Node
	entries []entry
}

type summaryKey struct {
	fn     *ir.Func
	result int
	state  state // its Value is the parameter written into, or nil
}

// An entry is one use of a summary.
type entry struct {
	from *Node
	args []*ir.Value
}

func (t *Trace) enter(n *Node, key summaryKey, args []*ir.Value) {
	key.state.owner = nil
	sum := t.summaries[key]
	if sum == nil {
		sum = &summary{fn: key.fn}
		t.summaries[key] = sum
		start := key.state
		start.owner = sum
		if start.Value != nil {
			sum.root = t.node(start, n)
		} else {
			sum.root = t.newNode(start, n)
			for _, ret := range key.fn.Returns {
				if key.result < len(ret.Args) {
					t.link(sum.root, sum.root.behind(ret.Args[key.result]))
				}
			}
		}
	}
	n.Next = append(n.Next, sum.root)
	e := entry{n, args}
	sum.entries = append(sum.entries, e)
	for _, param := range sum.params {
		t.leave(e, param)
	}
}

// leave goes on from a parameter that a summary has reached to one call's argument.
func (t *Trace) leave(e entry, param *Node) {
	s := param.behind(e.args[param.Value.Index])
	s.owner = e.from.owner
	t.link(e.from, s)
}

func (t *Trace) followParam(n *Node) {
	param, fn := n.Value, n.Value.Func()
	if param.Index == 0 && n.path != nil && (IsDispatcher(fn) || fn.Recv != nil && n.owner == nil && t.declared[n.path.owner] != nil) {
		// A receiver's fields are its state; which object it is seldom matters, and costs most to find.
		t.lose(n)
		return
	}
	if sum := n.owner; sum != nil && sum.fn == fn {
		sum.params = append(sum.params, n)
		for _, e := range sum.entries {
			t.leave(e, n)
		}
		return
	}
	outside := func(v *ir.Value) {
		s := n.behind(v)
		s.owner = nil
		t.link(n, s)
	}
	if n.owner != nil { // a closure reads it
		outside(param)
		return
	}
	for _, call := range t.callers[fn] {
		outside(call.Args[param.Index])
	}
	if param.Index == 0 {
		for _, call := range t.callbacks[fn] {
			outside(call.Args[0])
		}
	}
	if len(t.callers[fn]) == 0 && (t.Top == nil || !fn.Exported()) {
		t.lose(n)
	}
}

// Passed returns the arguments that reach the parameter of n's function,
// from the calls through which the trace came, each with the node from which it came.
// For a node that the trace did not reach through a result, that is every call.
func (t *Trace) Passed(n *Node, param *ir.Value) (args []*ir.Value, from []*Node) {
	if n != nil && n.owner != nil && n.owner.fn == param.Func() {
		for _, e := range n.owner.entries {
			args, from = append(args, e.args[param.Index]), append(from, e.from)
		}
		return args, from
	}
	for _, call := range t.callers[param.Func()] {
		args, from = append(args, call.Args[param.Index]), append(from, nil)
	}
	return args, from
}

func (t *Trace) followCall(n *Node) {
	call, index := n.Value.Producer()
	if fn := t.targets[call]; fn != nil {
		t.enter(n, summaryKey{fn, index, n.behind(nil)}, call.Args)
		return
	}
	if call.Op == ir.OpCall && !t.Owns(call.Callee.Pkg) {
		if how := carriageOf(call.Callee); how != opaqueCall {
			t.carry(n, call, how, call.Args)
			return
		}
	}
	if t.Top == nil || !t.IsDynamic(call) {
		t.lose(n)
	}
}

// carry follows the arguments from which a dependency's function, or an operator, makes n.
func (t *Trace) carry(n *Node, call *ir.Value, how carriage, args []*ir.Value) {
	s := n.behind(nil)
	switch how {
	case decodes:
		if n.path != nil && mayBeQueued(n.path) {
			t.lose(n)
		}
		if s.path.awaitsEncoding() {
			return // JSON within JSON is found by field alone, or paths multiply in every proxy
		}
		s.path = t.byWireName(s.path, true)
	case encodes:
		s.Form, s.path = Encoded, t.byWireName(s.path, false)
	case formats, assembles:
		if s.path = nil; !t.policy.Content {
			return
		}
		if how == formats {
			s.Form, args = Formatted, Printed(call, args)
		} else if n.Value.Type.Kind == ir.String {
			s.Form = Held
		}
	}
	for _, arg := range args {
		if fn := t.funcs[arg.Text]; arg.Op == ir.OpFunc && fn != nil {
			for _, ret := range fn.Returns {
				if len(ret.Args) > 0 {
					s.Value = ret.Args[0]
					t.link(n, s)
				}
			}
			continue
		}
		s.Value = arg
		t.link(n, s)
	}
}

var queuedWords = words.List("tool, result, message, msg, event, history, session, entry, block, content")

// mayBeQueued reports whether p lies in a type that a program writes to a store or a queue and reads back.
// Other decoded data comes from outside, even if the program also sends values of its type.
func mayBeQueued(p *path) bool {
	return queuedWords.In(p.owner[strings.LastIndexByte(p.owner, '.')+1:])
}

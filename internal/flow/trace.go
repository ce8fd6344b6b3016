package flow

import "github.com/toolvet/toolvet/internal/ir"

// A Trace follows values backwards, to where they come from. It builds only the part of
// the graph that is asked for, and each part once.
//
// A call is crossed by a summary of its callee, which is applied at that call alone:
// a helper that formats both logs and results joins nothing.
type Trace struct {
	*Program
	policy    Policy
	nodes     map[state]*Node
	paths     map[path]*path
	summaries map[summaryKey]*summary
	cells     map[cellKey]*Node
	ends      map[*Node][]*Node // by fork
	toEnds    *Ranking
	parts     map[*ir.Value]int // how many nodes stand for a part of each
	count     int
	work      []*Node
}

// A Policy says what a trace looks for.
type Policy struct {
	// Content follows all that a value contains or is made of. Otherwise only the value itself is
	// followed, and the trace ends at constants, literals, functions and calls of dependencies.
	Content bool
	// ByField reads a field as all stores to it, whatever the object. That is coarser, and cheaper.
	ByField bool
	// Visit, if not nil, sees each node before the trace goes on from it.
	Visit func(*Node) Verdict
}

// A Verdict tells a trace how to go on from a node.
type Verdict uint8

// The verdicts.
const (
	GoOn Verdict = iota
	Stop
	Mark // go on, and set Marked on all that lies behind
)

// A Form is what happens to a value on its way forward from a node.
type Form uint8

// The forms.
const (
	Held Form = iota
	Formatted
	Encoded
)

// A view is the aspect of its value that a node stands for.
type view uint8

const (
	itself   view = iota
	written       // only what is written into it
	effect        // of a call: what it writes into its argument
	lost          // a part of it that is looked for by field alone
	anyStore      // of nothing: a field or global, wherever it is stored to
)

type state struct {
	Value  *ir.Value // nil for a node that only gathers others
	path   *path
	owner  *summary // nil unless the trace came in through a call's result
	view   view
	Form   Form
	Marked bool
}

// A Node is a value, or a part of one, that a trace has reached.
type Node struct {
	state
	Next []*Node
	// Prev is the node from which the trace first came here.
	Prev *Node
	// InSource is set unless the node only gathers others, or lies in a dispatcher.
	InSource bool

	mark  bool // whether what lies behind is marked
	trace *Trace
	id    int
}

// IsWhole reports whether the node stands for all of its value, not for a field or entry.
func (n *Node) IsWhole() bool { return n.path == nil }

// IsEffect reports whether the node stands for what a call writes into its argument, not for its result.
func (n *Node) IsEffect() bool { return n.view == effect }

// NewTrace returns an empty trace.
func (p *Program) NewTrace(policy Policy) *Trace {
	return &Trace{
		Program: p, policy: policy,
		nodes: map[state]*Node{}, paths: map[path]*path{}, summaries: map[summaryKey]*summary{}, cells: map[cellKey]*Node{},
		ends: map[*Node][]*Node{}, toEnds: NewSearch((*Node).IsEnd), parts: map[*ir.Value]int{},
	}
}

// From follows v to its ends and returns its node.
func (t *Trace) From(v *ir.Value) *Node { return t.FromAs(v, Held, false) }

// FromAs is From for a value that goes on in the given form, and may start out marked.
func (t *Trace) FromAs(v *ir.Value, form Form, marked bool) *Node {
	return t.run(state{Value: v, Form: form, Marked: marked})
}

// FromMember is From for a field of v or of its elements, or for a constant key of a map.
func (t *Trace) FromMember(v *ir.Value, name string) *Node {
	member := keyStep(name)
	if v.Type.Kind != ir.Map {
		member = fieldStep(v.Type.Element(), name)
	}
	return t.run(state{Value: v, path: t.push(member, nil)})
}

// Start returns the node of v without following it yet; the next From or Finish does.
// Values that start together are followed breadth first, so [Node.Way] leads to the nearest of them.
func (t *Trace) Start(v *ir.Value, form Form, marked bool) *Node {
	return t.node(state{Value: v, Form: form, Marked: marked}, nil)
}

func (t *Trace) run(start state) *Node {
	root := t.node(start, nil)
	t.Finish()
	return root
}

// Finish follows the values that have been started.
func (t *Trace) Finish() {
	for i := 0; i < len(t.work); i++ {
		t.expand(t.work[i])
	}
	t.work = t.work[:0]
}

func (t *Trace) newNode(s state, prev *Node) *Node {
	t.count++
	t.nodeCount++
	return &Node{state: s, Prev: prev, trace: t, id: t.nodeCount, mark: s.Marked, InSource: s.Value != nil && !IsDispatcher(s.Value.Func())}
}

func (t *Trace) node(s state, prev *Node) *Node {
	if s.view == itself && s.path == nil && s.Value.Type.Kind == ir.String {
		s.Form = Held // text reads the same in every form
	}
	n := t.nodes[s]
	if n == nil && s.path != nil && s.view == itself && t.isCrowded(s.Value) {
		return t.node(t.byField(s), prev)
	}
	if n == nil {
		n = t.newNode(s, prev)
		t.nodes[s] = n
		t.work = append(t.work, n)
	}
	return n
}

// behind returns the state of v as a source of n, in the same part and form.
func (n *Node) behind(v *ir.Value) state {
	return state{Value: v, path: n.path, owner: n.owner, Form: n.Form, Marked: n.mark}
}

func (t *Trace) link(n *Node, s state) {
	typ := s.Value.Type
	if t.policy.Content && s.view == itself && (typ.IsScalar() || typ.IsContext()) {
		return
	}
	if s.path != nil && s.path.owner == asserted && s.view == itself && isConcrete(typ.Element()) {
		if typ.Element().ID != s.path.name {
			return
		}
		s.path = s.path.rest
	}
	if s.path != nil && s.view == itself && s.Value.Op != ir.OpStore && !s.path.existsIn(typ) {
		return
	}
	if s.path != nil && s.view == itself && typ.IsError && typ.Kind == ir.Interface {
		s = t.byField(s) // errors are wrapped too often to keep track of
	}
	n.Next = append(n.Next, t.node(s, n))
}

func isConcrete(t *ir.Type) bool {
	return t.Kind != ir.Any && t.Kind != ir.Interface && t.Kind != ir.Opaque
}

// Follow adds v as a source of n. A policy calls it from Visit.
func (t *Trace) Follow(n *Node, v *ir.Value) {
	s := n.behind(v)
	if s.path = nil; v.Func().Outermost() != n.Value.Func().Outermost() {
		s.owner = nil
	}
	t.link(n, s)
}

// FollowMethod adds what a method without parameters returns for n's value as a source of n.
func (t *Trace) FollowMethod(n *Node, method *ir.Func) {
	s := n.behind(nil)
	s.path = nil
	t.enter(n, summaryKey{fn: method, state: s}, []*ir.Value{n.Value})
}

func (t *Trace) expand(n *Node) {
	if n.InSource {
		t.Focus = n.Value.Func()
	}
	if t.policy.Visit != nil && n.view != written && n.InSource {
		switch t.policy.Visit(n) {
		case Stop:
			return
		case Mark:
			n.mark = true
		}
	}
	switch n.view {
	case effect:
		f, _ := t.fillerOf(n.Value)
		_, sources := t.Filling(n.Value)
		t.carry(n, n.Value, f.how, sources)
	case written:
		t.followWrites(n)
	case lost:
		t.lose(n)
	default:
		t.followWrites(n)
		t.followOperands(n)
	}
}

func (t *Trace) followOperands(n *Node) {
	switch v := n.Value; v.Op {
	case ir.OpPhi, ir.OpJoin, ir.OpAppend:
		for arg := range v.Incoming {
			t.link(n, n.behind(arg))
		}
	case ir.OpMention:
		if isNil, _ := v.Block.Nilness(v); !isNil {
			t.link(n, n.behind(v.Args[0]))
		}
	case ir.OpConvert:
		s := n.behind(v.Args[0])
		if v.Type.Kind == ir.Struct && v.Type.ID != v.Args[0].Type.ID && n.path != nil {
			s.path = t.push(fieldStep(v.Args[0].Type, n.path.name), n.path.rest)
		}
		t.link(n, s)
	case ir.OpAssert:
		s, want := n.behind(v.Args[0]), step{owner: asserted, name: v.Type.Element().ID}
		if !isConcrete(s.Value.Type) && isConcrete(v.Type.Element()) && !v.Type.IsError && s.path.canTake(want) {
			s.path = t.push(want, s.path)
		}
		t.link(n, s)
	case ir.OpSlice, ir.OpReceive:
		t.link(n, n.behind(v.Args[0]))
	case ir.OpStore:
		t.link(n, n.behind(v.Args[1]))
	case ir.OpField, ir.OpIndex, ir.OpNext:
		t.followRead(n)
	case ir.OpBinary:
		if t.policy.Content && v.Type.Kind == ir.String {
			t.carry(n, v, assembles, v.Args)
		}
	case ir.OpParam:
		t.followParam(n)
	case ir.OpCall, ir.OpCallValue, ir.OpExtract:
		t.followCall(n)
	case ir.OpFunc:
		t.followYields(n)
	}
}

package flow

import (
	"iter"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// A NodeSet holds a bit for each node, as nodes that are reached together tend to be numbered together.
type NodeSet map[int]uint64

// Add adds n, and reports whether it is new.
func (s NodeSet) Add(n *Node) bool {
	word, bit := s[n.id/64], uint64(1)<<(n.id%64)
	s[n.id/64] = word | bit
	return word&bit == 0
}

// Reached yields n and the nodes behind it, nearest first, except those in seen, to which it adds.
func (n *Node) Reached(seen NodeSet) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		var work []*Node
		// Yielding on arrival spares a caller that stops early the whole of a wide node.
		arrive := func(at *Node) bool {
			if !seen.Add(at) {
				return true
			}
			work = append(work, at)
			return !at.InSource || at.view == written || yield(at)
		}
		if !arrive(n) {
			return
		}
		for ; len(work) > 0; work = work[1:] {
			for _, next := range work[0].Next {
				if !arrive(next) {
					return
				}
			}
		}
	}
}

// All yields n and the nodes behind it, nearest first.
func (n *Node) All(yield func(*Node) bool) { n.Reached(NodeSet{})(yield) }

// Ends returns the nodes behind n where values come into being, or where the trace lost them, nearest first.
func (n *Node) Ends() []*Node {
	t, fork := n.trace, n.Fork()
	ends, known := t.ends[fork]
	if !known && t.toEnds.Best(fork) != nil {
		for at := range fork.All {
			if at.IsEnd() {
				ends = append(ends, at)
			}
		}
		t.ends[fork] = ends
	}
	return slices.Clone(ends)
}

// Fork returns the first node at which the ways from n to its ends part, or end. Nodes with
// one fork have the same ends, so what is computed from those can be kept by the fork.
func (n *Node) Fork() *Node { return n.trace.toEnds.fork(n) }

// IsEnd reports whether n is one of the nodes that [Node.Ends] returns.
func (n *Node) IsEnd() bool {
	switch v := n.Value; {
	case v == nil || n.view == written:
		return false
	case v.Op == ir.OpNew:
		return n.IsWhole() && v.Type.Kind != ir.Slice && v.Type.Kind != ir.Chan
	case v.Op == ir.OpParam && n.owner != nil, v.Op == ir.OpMention, v.Op == ir.OpPhi:
		return false
	}
	return len(n.Next) == 0
}

// Way returns the nodes by which the trace first came to n, from n to where it began.
func (n *Node) Way() []*Node {
	var way []*Node
	for ; n != nil; n = n.Prev {
		if n.InSource {
			way = append(way, n)
		}
	}
	return way
}

// ValuesOf returns the value of each node.
func ValuesOf(nodes []*Node) []*ir.Value {
	values := make([]*ir.Value, len(nodes))
	for i, n := range nodes {
		values[i] = n.Value
	}
	return values
}

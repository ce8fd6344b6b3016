package flow

import "slices"

// A Ranking finds the most notable node behind a given one. Over all questions it looks at each node once.
type Ranking struct {
	rank  func(*Node) int
	marks []*[marksPerPage]rankMark // by node; most rankings see few of a trace's nodes
	ways  map[*Node][]*Node         // by fork
	stack []*Node
	clock int32
}

const marksPerPage = 64

type rankMark struct {
	best       *Node
	fork, next *Node // next is set if it alone leads on to the best rank
	rank, own  int
	index, low int32
	done       bool
}

// NewRanking returns a ranking of the nodes of one trace. A rank of zero is not notable.
func NewRanking(rank func(*Node) int) *Ranking {
	return &Ranking{rank: rank, ways: map[*Node][]*Node{}}
}

// NewSearch returns the ranking in which the nodes that wanted accepts are notable, and all alike.
func NewSearch(wanted func(*Node) bool) *Ranking {
	return NewRanking(func(n *Node) int {
		if wanted(n) {
			return 1
		}
		return 0
	})
}

// Best returns the node of the highest rank at or behind n, the first in the source among equals, or nil.
func (r *Ranking) Best(n *Node) *Node {
	if r.mark(n).index == 0 {
		r.visit(n)
	}
	return r.mark(n).best
}

// WayTo returns the way to n from the nearest of the nodes behind it that rank highest.
func (r *Ranking) WayTo(n *Node) []*Node {
	if r.Best(n) == nil {
		return nil
	}
	fork := r.fork(n)
	if _, known := r.ways[fork]; !known {
		r.ways[fork] = r.search(fork)
	}
	var rest []*Node
	for ; n != fork; n = r.mark(n).next {
		if n.InSource {
			rest = append(rest, n)
		}
	}
	slices.Reverse(rest)
	return slices.Concat(r.ways[fork], rest)
}

// fork goes from n towards its highest rank for as long as there is no choice.
// Many questions meet at one fork, as the callers of a function do at its returns.
func (r *Ranking) fork(n *Node) *Node {
	r.Best(n)
	m := *r.mark(n)
	if m.fork != nil {
		return m.fork
	}
	leadsOn := func(next *Node) bool { return r.mark(next).rank == m.rank }
	m.fork = n
	if i := slices.IndexFunc(n.Next, leadsOn); m.own != m.rank && !slices.ContainsFunc(n.Next[i+1:], leadsOn) {
		m.fork, m.next = r.fork(n.Next[i]), n.Next[i]
	}
	*r.mark(n) = m
	return m.fork
}

func (r *Ranking) search(n *Node) []*Node {
	top := r.mark(n).rank
	from := map[*Node]*Node{n: nil}
	work := []*Node{n}
	for ; r.mark(work[0]).own != top; work = work[1:] {
		for _, next := range work[0].Next {
			if _, seen := from[next]; !seen && r.mark(next).rank == top {
				from[next] = work[0]
				work = append(work, next)
			}
		}
	}
	var way []*Node
	for at := work[0]; at != nil; at = from[at] {
		if at.InSource {
			way = append(way, at)
		}
	}
	return way
}

func (r *Ranking) mark(n *Node) *rankMark {
	page := n.id / marksPerPage
	if page >= len(r.marks) {
		r.marks = slices.Grow(r.marks, page+1-len(r.marks))[:page+1]
	}
	if r.marks[page] == nil {
		r.marks[page] = new([marksPerPage]rankMark)
	}
	return &r.marks[page][n.id%marksPerPage]
}

// visit is Tarjan's algorithm: the nodes of a cycle share one answer.
func (r *Ranking) visit(n *Node) {
	r.clock++
	m := rankMark{index: r.clock, low: r.clock}
	if n.InSource && n.view != written {
		if m.rank = r.rank(n); m.rank > 0 {
			m.best, m.own = n, m.rank
		}
	}
	*r.mark(n) = m
	bottom := len(r.stack)
	r.stack = append(r.stack, n)
	for _, next := range n.Next {
		if r.mark(next).index == 0 {
			r.visit(next)
		}
		other := r.mark(next)
		if !other.done {
			m.low = min(m.low, other.low)
		}
		if other.rank > m.rank || other.rank == m.rank && m.rank > 0 && other.best.Value.Compare(m.best.Value) < 0 {
			m.best, m.rank = other.best, other.rank
		}
	}
	*r.mark(n) = m
	if m.low == m.index {
		for _, member := range r.stack[bottom:] {
			mark := r.mark(member)
			mark.best, mark.rank, mark.done = m.best, m.rank, true
		}
		r.stack = r.stack[:bottom]
	}
}

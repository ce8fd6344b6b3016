package flow

import (
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
)

// followRead goes from a field, entry or element to the object that holds it.
func (t *Trace) followRead(n *Node) {
	v, object := n.Value, n.Value.Args[0]
	s, takesStep := stepOf(v)
	switch {
	case v.Op == ir.OpNext && object.Type.Kind == ir.Function:
		s = step{owner: yielded, name: strconv.Itoa(int(v.Index))}
	case v.Op == ir.OpNext && v.Index == 0:
		return
	case !takesStep:
		t.link(n, n.behind(object))
		return
	}
	if v.Op == ir.OpField {
		s.tag, s.tagValue = discriminator(v)
		own := t.Owns(object.Type.Pkg)
		if t.policy.ByField && object.Type.Name != "" || own && !n.path.canTake(s) {
			t.followField(n, s, n.path, true)
			return
		}
		if own {
			t.followField(n, s, n.path, false)
		}
	}
	if n.path.canTake(s) {
		behind := n.behind(object)
		behind.path = t.push(s, n.path)
		t.link(n, behind)
	}
}

// discriminator returns the sibling field, and its value, on which the reading of a field depends.
func discriminator(read *ir.Value) (field, value string) {
	for g := range read.Block.NearGuards {
		x, y, equal := g.Comparison()
		if equal && y.Op == ir.OpConst && y.Text != "" && x.Op == ir.OpField && x.Text != read.Text && x.Args[0].Bare() == read.Args[0].Bare() {
			return x.Text, y.Text
		}
	}
	return "", ""
}

// excludes reports whether a store fills an object of another variant than s reads.
func (t *Trace) excludes(s step, w write) bool {
	if s.tag == "" || w.by.Op != ir.OpStore || w.by.Text != s.name {
		return false
	}
	tags := t.Member(w.by.Args[0], s.tag)
	for _, tag := range tags {
		if value, ok := tag.Const(); !ok || value == s.tagValue {
			return false
		}
	}
	return len(tags) > 0
}

type cellKey struct {
	field step
	all   bool
	state state
}

// cell links n to the one node that gathers some stores, and reports whether that is new.
func (t *Trace) cell(n *Node, field step, rest *path, all bool) (*Node, bool) {
	key := cellKey{field, all, state{path: rest, view: anyStore, Form: n.Form, Marked: n.mark}}
	cell, known := t.cells[key]
	if !known {
		cell = t.newNode(key.state, n)
		t.cells[key] = cell
	}
	n.Next = append(n.Next, cell)
	return cell, !known
}

// followField adds the stores to a field that happen away from its object's construction, or all of them.
func (t *Trace) followField(n *Node, field step, rest *path, all bool) {
	key := fieldKey{field.owner, field.name}
	if len(t.mutated[key]) == 0 && (!all || len(t.constructed[key]) == 0) {
		return
	}
	cell, isNew := t.cell(n, field, rest, all)
	if !isNew {
		return
	}
	writes := t.mutated[key]
	if all {
		writes = slices.Concat(t.constructed[key], writes)
	}
	for _, w := range writes {
		if !t.excludes(field, w) {
			t.followWrite(cell, w)
		}
	}
}

// lose is for a value whose own sources cannot be seen. If only a field of it
// is wanted, whatever is stored in that field anywhere stands in.
func (t *Trace) lose(n *Node) {
	p := n.path
	if p != nil && p.owner == asserted {
		p = p.rest
	}
	if p != nil && t.declared[p.owner] != nil {
		t.followField(n, p.step, p.rest, true)
	}
}

func (t *Trace) followWrites(n *Node) {
	v := n.Value
	if v.Op == ir.OpGlobal && len(t.globals[v.Text]) > 0 {
		var isNew bool
		if n, isNew = t.cell(n, step{name: v.Text}, n.path, true); !isNew {
			return
		}
	}
	for _, w := range t.writesTo(v) {
		if n.path == nil || !t.excludes(n.path.step, w) {
			t.followWrite(n, w)
		}
	}
	// What callees store in a struct's fields is found by field.
	if v.Op == ir.OpGlobal || v.Type.Kind == ir.String || n.path != nil && n.path.owner != "" && v.Type.Kind != ir.Chan {
		return
	}
	if n.path == nil && v.Type.Kind == ir.Struct && !t.policy.Content {
		return
	}
	for _, use := range v.Uses {
		if use.Op == ir.OpMention && len(use.Uses) == 1 {
			use = use.Uses[0]
		}
		if !use.IsCall() || t.targets[use] == nil {
			continue
		}
		for i, param := range t.targets[use].Params {
			if t.filled[param] && use.Args[i].Bare() == v.Bare() {
				s := n.behind(param)
				s.view = written
				t.enter(n, summaryKey{fn: param.Func(), state: s}, use.Args)
			}
		}
	}
}

// followWrite adds a write as a source of n, if it touches the part that n stands for.
func (t *Trace) followWrite(n *Node, w write) {
	s := n.behind(w.by)
	for _, stored := range w.steps {
		switch {
		case s.path != nil && s.path.reads(stored):
			s.path = s.path.rest
		case s.path != nil || !t.policy.Content:
			return
		case stored.owner != "" && stored.wire == "" && n.Form != Formatted:
			return // JSON leaves the field out
		}
	}
	if w.by.Op != ir.OpStore {
		s.view = effect
	} else if t.policy.Content && w.by.Args[1].Type.IsScalar() {
		return
	}
	t.link(n, s)
}

// followYields goes from an iterator to the values that it yields.
func (t *Trace) followYields(n *Node) {
	fn := t.funcs[n.Value.Text]
	if fn == nil || len(fn.Params) == 0 || n.path == nil || n.path.owner != yielded {
		return
	}
	position, _ := strconv.Atoi(n.path.name) // followRead wrote it
	yield := fn.Params[len(fn.Params)-1]
	for _, call := range yield.Uses {
		if call.Op == ir.OpCallValue && call.Args[0] == yield && position+1 < len(call.Args) {
			s := n.behind(call.Args[position+1])
			s.path = n.path.rest
			t.link(n, s)
		}
	}
}

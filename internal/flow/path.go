package flow

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A step leads from a struct or map to one of its members.
// Slices and channels need none: they stand for their elements.
type step struct {
	owner string // the struct's type; empty for a map, or once the value has been through JSON
	name  string // empty for any key of a map
	wire  string // its name in JSON; empty if it is left out

	decoded bool // it is taken in text that has yet to be traced to its encoding

	// When the member is read only if a sibling has some value, such as a message's role.
	tag, tagValue string
}

// yielded is the owner of the steps from an iterator function to what it yields.
const yielded = "yield"

// asserted is the owner of the step out of an empty interface, which only a value of the named type takes.
const asserted = "assert"

func fieldStep(owner *ir.Type, name string) step {
	s := step{owner: owner.ID, name: name}
	if field, ok := owner.Field(name); ok {
		s.wire = field.WireName()
	}
	return s
}

func keyStep(key string) step { return step{name: key, wire: key} }

// stepOf returns the step that a field, index or store takes, if it takes one.
func stepOf(v *ir.Value) (step, bool) {
	switch base := v.Args[0].Type; {
	case v.Op == ir.OpField || v.Op == ir.OpStore && v.Text != "":
		return fieldStep(base, v.Text), true
	case base.Kind == ir.Map && v.Op == ir.OpNext:
		return step{}, true
	case base.Kind == ir.Map && v.Subscript() != nil:
		return keyStep(v.Key()), true
	}
	return step{}, false
}

// reads reports whether taking s finds what was stored along stored.
func (s step) reads(stored step) bool {
	switch {
	case s.owner == asserted:
		return false
	case s.owner != "" && stored.owner != "":
		return s.name == stored.name && s.owner == stored.owner
	case stored.owner != "" && stored.wire == "":
		return false
	}
	return s.name == "" || stored.name == "" || strings.EqualFold(s.wire, stored.wire)
}

// existsIn reports whether a value of type t can have the member that s leads to.
func (s step) existsIn(t *ir.Type) bool {
	switch t = t.Element(); {
	case !isConcrete(t):
		return true
	case s.owner == yielded:
		return t.Kind == ir.Function
	case s.owner != "":
		return s.owner == t.ID
	case sdk.Of(t.Pkg) != nil:
		return true // it may wrap a map
	case t.Kind == ir.Struct:
		return slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return s.reads(step{owner: t.ID, name: f.Name, wire: f.WireName()}) })
	}
	return t.Kind == ir.Map || s.decoded
}

// A path names a part of a value. The nil path is the whole. Paths are interned.
type path struct {
	step
	rest  *path
	depth int
}

// maxDepth bounds paths. A deeper read is not dropped: it looks at every store to its field.
const maxDepth = 5

func (t *Trace) push(s step, rest *path) *path {
	p := path{step: s, rest: rest, depth: 1}
	if rest != nil {
		p.depth += rest.depth
	}
	interned := t.paths[p]
	if interned == nil {
		interned = new(p)
		t.paths[p] = interned
	}
	return interned
}

func (p *path) canTake(s step) bool {
	if p != nil && p.depth >= maxDepth {
		return false
	}
	for ; p != nil; p = p.rest {
		if s.owner != "" && p.owner == s.owner && p.name == s.name {
			return false
		}
	}
	return true
}

// byWireName returns p as it applies before decoding, where only JSON names match: in the text, or in what was encoded.
func (t *Trace) byWireName(p *path, inText bool) *path {
	if p == nil {
		return nil
	}
	if p.owner == asserted {
		return t.byWireName(p.rest, inText)
	}
	return t.push(step{name: p.name, wire: p.wire, decoded: inText}, t.byWireName(p.rest, inText))
}

// awaitsEncoding reports whether a part of p lies in text.
func (p *path) awaitsEncoding() bool {
	return p != nil && (p.decoded || p.rest.awaitsEncoding())
}

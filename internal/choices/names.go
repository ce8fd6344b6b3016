package choices

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A nameReader collects the names of tools, as a request declares them or a choice picks them.
type nameReader struct {
	walker
	declared bool
	passed   bool // a part of a name is not written in place
	names    []*step
	inside   map[*ir.Value]bool
}

func (cs *Choices) newNameReader(declared bool) *nameReader {
	return &nameReader{walker: walker{Choices: cs}, declared: declared, inside: map[*ir.Value]bool{}}
}

func (r *nameReader) read(v *ir.Value, way *step) {
	r.passed = r.passed || toolcode.Unwrapped(v).Op != ir.OpNew && !isBlank(toolcode.Unwrapped(v))
	r.sources(v, way, r.readSource)
}

func (r *nameReader) readSource(way *step) {
	v := way.value
	switch {
	case v.Op == ir.OpConst:
		r.names = append(r.names, way)
	case v.IsNil():
	case r.inside[v], v.Op != ir.OpNew && (v.Op != ir.OpCall || sdk.Of(v.Callee.Pkg) == nil):
		r.unknown = true
	default:
		r.inside[v] = true
		parts := r.partsWithName(v)
		for _, part := range parts {
			r.read(part, way)
		}
		// A tool that the provider hosts has a name that is not written.
		r.unknown = r.unknown || len(parts) == 0 && r.declared || v.Op == ir.OpNew && r.assignedAfar(v, "name")
		delete(r.inside, v)
	}
}

// partsWithName returns an object's or a constructor's name, or else those of its parts that may have one.
func (r *nameReader) partsWithName(v *ir.Value) []*ir.Value {
	declares := func(name sdk.Name) bool {
		return !r.declared || name.Library == nil || name.In(func(l *sdk.Library) []string { return l.ToolNames })
	}
	if v.Op == ir.OpCall {
		if name := v.Arg("name"); name != nil && declares(sdk.FuncName(v.Callee)) {
			return []*ir.Value{name}
		}
		return slices.DeleteFunc(slices.Clone(v.Args), func(arg *ir.Value) bool { return arg.Type.Kind != ir.Struct })
	}
	var names, parts []*ir.Value
	for store := range v.Stores {
		value := store.Args[1]
		switch {
		case fills(store, "name", "functionName") && declares(sdk.FieldName(v.Type, store.Text)):
			names = append(names, value)
		case fills(store, sdk.DeclarationMembers...), sdk.Of(v.Type.Pkg) != nil && value.Type.Element().Kind == ir.Struct:
			parts = append(parts, value)
		}
	}
	if len(names) > 0 {
		return names
	}
	return parts
}

func (cs *Choices) namesIn(tools []*ir.Value) *nameReader {
	r := cs.newNameReader(false)
	for _, tool := range tools {
		r.read(tool, nil)
	}
	r.names = slices.DeleteFunc(r.names, func(name *step) bool { return name.value.Text == "" })
	return r
}

// lacksName reports whether a named choice is sure to have no name.
func (cs *Choices) lacksName(choice *ir.Value, tools []*ir.Value) bool {
	for by := range cs.code.Writes(choice) {
		if by.Op != ir.OpStore {
			return false // it is decoded into
		}
	}
	r := cs.namesIn(tools)
	// A name that a caller leaves empty is usually tested before it is used.
	return !r.passed && !r.unknown && !cs.assignedAfar(choice, "name", "function")
}

// An UnknownTool is a forced name that its request does not declare.
type UnknownTool struct {
	Name     string
	At       *ir.Value
	List     *ir.Value // the store that gives the request its tools
	Declared []string
}

// UnknownTools returns the names that a choice forces although its request's tools are all known and lack them.
func (cs *Choices) UnknownTools(c *Choice) []UnknownTool {
	if c.Mode != sdk.Named {
		return nil
	}
	var unknown []UnknownTool
	for _, name := range cs.namesIn(c.tools).names {
		at, text := name.value, name.value.Text
		way := joined(name, c.way)
		list, declared := cs.declaredTools(c, way)
		if len(declared) == 0 || slices.Contains(declared, text) || cs.screened(way) {
			continue
		}
		for s := range name.all {
			if s.value.Op == ir.OpField {
				at = s.value // the name is right where it is declared, but that tool is not in the list
			}
		}
		unknown = append(unknown, UnknownTool{text, at, list, declared})
	}
	return unknown
}

// joined returns the way a followed by b.
func joined(a, b *step) *step {
	if a == nil {
		return b
	}
	copied := *a
	copied.next = joined(a.next, b)
	return &copied
}

// declaredTools returns the names of all the tools of the request that a name comes to by a way, or none unless all are known.
func (cs *Choices) declaredTools(c *Choice, way *step) (list *ir.Value, declared []string) {
	r := cs.newNameReader(true)
	r.scope = cs.narrowed(scope{}, way)
	for _, s := range c.slots {
		if s.holder != nil && (cs.assignedAfar(s.holder, sdk.ToolsMembers...) || len(storesOf(s.holder, "mcpServers")) > 0) {
			return nil, nil
		}
		r.settings(s, sdk.ToolsMembers, func(tool *step) {
			list = cmp.Or(list, outermostStore(tool), s.at)
			r.readSource(tool)
		})
	}
	if r.unknown || list == nil {
		return nil, nil
	}
	for _, name := range r.names {
		declared = append(declared, name.value.Text)
	}
	slices.Sort(declared)
	return list, slices.Compact(declared)
}

// outermostStore returns the last store on a way, or nil.
func outermostStore(way *step) (store *ir.Value) {
	for s := range way.all {
		if s.value.Op == ir.OpStore {
			store = s.value
		}
	}
	return store
}

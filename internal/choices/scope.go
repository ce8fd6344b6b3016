package choices

import (
	"maps"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// A scope narrows a program to one use of its shared code. Its maps are never changed, only replaced.
type scope struct {
	// calledBy restricts a function's callers to one.
	calledBy map[*ir.Func]*ir.Value
	// entered restricts those of other functions to the calls whose results are being read.
	entered map[*ir.Func][]*ir.Value
	// made gives, by type, the literal that is meant where any object of the type could be.
	made map[string]*ir.Value
}

// excludes reports whether source, which leads to v, lies outside the scope.
// A nil v stands for a field of an object that is not known.
func (s scope) excludes(v, source *ir.Value) bool {
	if v == nil {
		if source.Op != ir.OpStore || !source.Is(ir.Literal) {
			return false
		}
		meant := s.made[source.Args[0].Type.ID]
		return meant != nil && meant != source.Args[0]
	}
	if v.Op != ir.OpParam || source.Func() == v.Func() || flow.IsDispatcher(source.Func()) {
		return false
	}
	calls := s.entered[v.Func()]
	if call := s.calledBy[v.Func()]; call != nil {
		calls = []*ir.Value{call}
	}
	return len(calls) > 0 && !slices.ContainsFunc(calls, func(call *ir.Value) bool { return slices.Contains(call.Args, source) })
}

// through returns the scope in which a function runs only for the given call, unless another is fixed already.
func (cs *Choices) through(s scope, site flow.Site) scope {
	calledBy := map[*ir.Func]*ir.Value{site.Callee: site.Call, cs.code.Target(site.Call): site.Call}
	maps.Copy(calledBy, s.calledBy)
	s.calledBy = calledBy
	return s
}

// narrowed returns the part of a scope in which the source of a way is the one in use.
func (cs *Choices) narrowed(outer scope, way *step) scope {
	s := outer
	for at := range way.all {
		switch v := at.value; {
		case v.Op == ir.OpStore && v.Is(ir.Literal):
			made := map[string]*ir.Value{v.Args[0].Type.ID: v.Args[0]}
			maps.Copy(made, s.made)
			s.made = made
		case v.Op == ir.OpStore && isState(v.Args[0]):
			s = outer // a setter's calls follow one another
		case at.next != nil && at.next.value.Op == ir.OpParam:
			param := at.next.value
			for _, site := range cs.code.Callers(param.Func()) {
				if site.Arg(param) == v && site.Call.Func() != param.Func() {
					s = cs.through(s, site)
				}
			}
		}
	}
	return s
}

// isState reports whether v is part of something that outlives its function.
func isState(v *ir.Value) bool {
	root := flow.Root(v)
	return root.Op == ir.OpParam || root.Op == ir.OpGlobal
}

// isRuledOut reports whether a pruning walker knows that a step is never taken.
func (w *walker) isRuledOut(s *step) bool {
	if w.prunes {
		for alternatives := range s.conditions {
			if !slices.ContainsFunc(alternatives, func(g ir.Guard) bool { return !w.isSure(ir.Guard{Cond: g.Cond, Holds: !g.Holds}) }) {
				return true
			}
		}
	}
	return false
}

// isSure reports whether a guard tests an option that, in the scope, is only given constants that meet it.
func (w *walker) isSure(g ir.Guard) bool {
	if g.From = nil; w.sure == nil {
		w.sure = map[ir.Guard]bool{}
	}
	if _, known := w.sure[g]; !known {
		w.sure[g] = w.provesSure(g)
	}
	return w.sure[g]
}

func (w *walker) provesSure(g ir.Guard) bool {
	option, constant, equal := equation(g)
	if option == nil || !isOption(option) || w.fields().changedNumbers[fieldOf(option)] {
		return false
	}
	given, met := false, true
	options := w.branch()
	options.sources(option, nil, func(source *step) {
		v := source.value
		given = true
		met = met && (v.Op == ir.OpConst || v.Op == ir.OpNil || v.Op == ir.OpNew) && (textOf(v) == constant) == equal
	})
	return (given || options.unset) && met && !options.unknown && (!options.unset || (constant == "") == equal)
}

// equation restates a guard as a test of a value against a constant, as textOf spells it. The value is nil if it is none.
func equation(g ir.Guard) (v *ir.Value, constant string, equal bool) {
	cond, holds := g.Plain()
	switch x, y, equal := g.Comparison(); {
	case y != nil && (y.Op == ir.OpConst || y.Op == ir.OpNil):
		return withoutFolding(x), textOf(y), equal
	case cond.Op == ir.OpBinary && cond.Text == ">" && cond.Args[1].IsConst("0"):
		return cond.Args[0].Bare(), "", !holds
	case cond.Op == ir.OpBinary:
		return nil, "", false
	}
	return cond, "", !holds
}

// textOf spells a constant, nil or literal, with "" for every zero value.
func textOf(v *ir.Value) string {
	switch {
	case v.IsNil(), v.Type.Kind != ir.String && (v.Text == "0" || v.Text == "false"):
		return ""
	case v.Op == ir.OpNew:
		return "{}"
	}
	return v.Text
}

// withoutFolding strips calls such as strings.ToLower.
func withoutFolding(v *ir.Value) *ir.Value {
	for v.Op == ir.OpCall && v.Callee.Pkg == "strings" && len(v.Args) == 1 {
		v = v.Args[0].Bare()
	}
	return v
}

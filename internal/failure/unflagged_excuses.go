package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// markedElsewhere returns the results whose flag is set by a library's method, or by a helper or wrapper that they are handed to.
func (a *Analysis) markedElsewhere() map[*ir.Value]bool {
	marked := map[*ir.Value]bool{}
	seen := map[*ir.Package]flow.NodeSet{}
	for v := range a.Values(ir.OpCall, ir.OpStore) {
		r := a.ResultAt(v)
		isSetter := r != nil && r.Inner == nil && v.Op == ir.OpCall && v.Callee.IsMethod && r.Flag() == toolcode.FlagOn
		if !isSetter && (v.Op != ir.OpStore || v.Text == "" || !a.isFlag(v) || a.ResultAt(v.Args[0]) != nil || v.Args[1].IsConst("false")) {
			continue
		}
		pkg := v.Func().File.Package
		if seen[pkg] == nil {
			seen[pkg] = flow.NodeSet{}
		}
		for n := range a.Identity.From(v.Args[0]).Reached(seen[pkg]) {
			if sees(n.Value.Func().File.Package, pkg) {
				marked[n.Value] = true
			}
		}
	}
	return marked
}

// keepsError reports whether a home-made result holds the error itself, from which its adapter can tell that it failed.
func keepsError(r *toolcode.Result) bool {
	for store := range r.At.Stores {
		if r.Own && !store.Args[1].IsNil() && (store.Args[1].Type.IsError || words.BeginsWithFailure(store.Text)) {
			return true
		}
	}
	return false
}

// hasAlternative reports whether a flagged result sends the same text as r on another branch.
func (a *Analysis) hasAlternative(r *toolcode.Result, flagged map[*ir.Value][]*toolcode.Result) bool {
	return slices.ContainsFunc(a.textSources(r), func(source *ir.Value) bool {
		return slices.ContainsFunc(flagged[source], func(other *toolcode.Result) bool {
			b := other.At.Block
			return b.Idom() != nil && (b.Idom().Dominates(r.At.Block) || r.At.Block.Dominates(b))
		})
	})
}

func (a *Analysis) textSources(r *toolcode.Result) (sources []*ir.Value) {
	stop := func(v *ir.Value) bool {
		return toolcode.DoesWork(v) || a.Target(v) != nil || v.Op == ir.OpExtract || v.Op == ir.OpPhi && v.Type.IsError
	}
	for _, text := range r.Texts {
		for v := range a.Inputs(text, stop) {
			if v.Op != ir.OpConst && !v.Type.IsError && !v.Type.IsScalar() && v.Op != ir.OpStore && !v.IsCall() && a.PartRead(v) == toolcode.NoPart {
				sources = append(sources, v)
			}
		}
	}
	return sources
}

// isDecided reports whether a result is built only after a test of something that came with the failure's text.
func (a *Analysis) isDecided(r *toolcode.Result, way []*ir.Value) bool {
	for g := range r.At.Block.NearGuards {
		cond, _ := g.Plain()
		if tested, _ := a.NilTest(g); tested != nil {
			cond = tested
		}
		for _, v := range way {
			switch {
			case v.Func() != r.At.Func():
			case cond.Op == ir.OpExtract && v.Op == ir.OpExtract && cond.Args[0] == v.Args[0] && cond.Type.Kind == ir.Bool,
				cond.Op == ir.OpField && v.Op == ir.OpField && flow.Root(cond) == flow.Root(v) && (cond.Type.Kind == ir.Bool || cond.Type.IsError),
				cond.Op == ir.OpPhi && v.Op == ir.OpPhi && cond.Block == v.Block:
				return true
			}
		}
		if path := a.pathTo(way[0].Block); path != nil && path.Err == cond && way[0].Func() == r.At.Func() {
			return true // the same error is tested again
		}
	}
	return false
}

// isAnotherTools reports whether a failure is handed from one member of a tool to another member of a different tool.
// A dispatcher calls both on the same one.
func (a *Analysis) isAnotherTools(way []*ir.Value) bool {
	ran := map[string]*ir.Func{} // by the type that the function is a member of
	for i, v := range way[1:] {
		before := way[i]
		if call, _ := v.Producer(); call != nil && before.Func() != v.Func() && a.IsDynamic(call) {
			owner, _ := toolcode.CalledName(call)
			ran[owner] = before.Func()
		}
		if v.Op != ir.OpParam {
			continue
		}
		for _, call := range a.Callers(v.Func()) {
			if owner, _ := toolcode.CalledName(call.Call); owner != "" && ran[owner] != nil && !belongTogether(ran[owner], v.Func()) {
				return true
			}
		}
	}
	return false
}

func belongTogether(f, g *ir.Func) bool {
	if f.Recv != nil && g.Recv != nil {
		return f.Recv.ID == g.Recv.ID
	}
	return f.File == g.File
}

// isRetold reports whether a failure reaches a tool's own result only after it was sent in another, marked one.
// It is then part of a conversation that the tool reports on, such as a subagent's.
func (a *Analysis) isRetold(r *toolcode.Result, way []*ir.Value, flagging map[*ir.Func]bool) bool {
	if len(r.IDs) > 0 {
		return false
	}
	handedToMarker := slices.ContainsFunc(way[0].Uses, func(use *ir.Value) bool { return flagging[a.Target(use)] && a.Target(use) != r.At.Func() })
	return handedToMarker || slices.ContainsFunc(way, func(v *ir.Value) bool {
		if v.Op == ir.OpStore {
			v = v.Args[0]
		}
		earlier := a.ResultAt(v)
		return earlier != nil && earlier.Flag() >= toolcode.FlagOn
	})
}

// isChosenByText reports whether a result is built only after a look at the failure's text, or at a member beside it.
func (a *Analysis) isChosenByText(r *toolcode.Result, way []*ir.Value) bool {
	for g := range r.At.Block.NearGuards {
		if _, y, _ := g.Comparison(); y != nil && (y.Op == ir.OpNil || y.IsConst("")) {
			continue
		}
		if slices.ContainsFunc(way, func(v *ir.Value) bool { return v.Func() == r.At.Func() && a.dependsOn(g.Cond, flow.Root(v)) }) {
			return true
		}
	}
	return false
}

package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// An Unflagged is a result that presents a failure as a success.
type Unflagged struct {
	Result *toolcode.Result
	// Path is set when the result itself is built only after the failure.
	Path *Path
	// Way leads from the failure to the result.
	Way []*ir.Value
	// Adapter is set when the result translates stored results of every sort.
	Adapter bool
	// Others are the further results of the same adapter.
	Others []*toolcode.Result
}

// UnflaggedFailures returns the results whose destination has a flag, and which fail without setting it.
func (a *Analysis) UnflaggedFailures() []Unflagged {
	var found []Unflagged
	bySource := map[*ir.Value][]*toolcode.Result{} // those that may be flagged
	wrapped, flagging := map[*toolcode.Result]bool{}, map[*ir.Func]bool{}
	flagged := map[string]bool{} // the types that some result marks as failed
	for _, r := range a.Results {
		wrapped[r.Inner] = true
		if flag := r.Flag(); flag == toolcode.FlagOn || flag == toolcode.FlagVaries {
			for _, source := range a.textSources(r) {
				bySource[source] = append(bySource[source], r)
			}
			flagged[r.At.Type.ID], flagging[r.At.Func()] = true, true
		}
	}
	marked := a.markedElsewhere()
	for _, r := range a.Results {
		if len(r.Texts) == 0 || r.Flag() == toolcode.NoFlag || r.Flag() == toolcode.FlagOn || a.isDiscarded(r) || marked[r.At] || keepsError(r) {
			continue
		}
		if err := a.errorFallingThrough(r); err != nil {
			found = append(found, Unflagged{Result: r, Way: []*ir.Value{err, r.At}})
		}
		if r.Flag() != toolcode.FlagOff {
			continue
		}
		if path := a.PathTo(r.At.Block); path != nil && a.TellsOfFailure(path, r.Texts...) {
			found = append(found, Unflagged{Result: a.placeToMark(r), Path: path, Way: []*ir.Value{path.Test.Cond, r.At}})
			continue
		}
		if a.hasAlternative(r, bySource) {
			continue
		}
		stored := a.storedResultIn(r)
		if stored != nil && r.Inner != nil && a.storedResultIn(r.Inner) != nil || stored == nil && wrapped[r] {
			continue // judged at the other end of the helper's call
		}
		if stored != nil && sdk.Of(stored.Type.Pkg) != nil && !a.flaggedRow(stored) {
			continue // it is read back from a protocol that has no flag
		}
		if way := a.FailureIn(r); way != nil && !a.isDecided(r, way) && !a.isAnotherTools(way) &&
			(stored != nil || !a.isRetold(r, way, flagging)) && (!flagging[r.At.Func()] || !a.isChosenByText(r, way)) {
			found = append(found, Unflagged{Result: r, Way: way, Adapter: stored != nil})
		} else if a.flaggedRow(stored) && (flagged[stored.Type.ID] || !a.Owns(stored.Type.Pkg)) && !a.consultsFlag(r.At.Func()) && len(r.IDs) > 0 {
			found = append(found, Unflagged{Result: r, Way: []*ir.Value{r.At}, Adapter: true})
		}
	}
	return oncePerAdapter(found)
}

func oncePerAdapter(all []Unflagged) []Unflagged {
	var found []Unflagged
	first := map[*ir.Func]int{}
	for _, u := range all {
		if u.Adapter {
			if i, known := first[u.Result.At.Func()]; known {
				found[i].Others = append(found[i].Others, u.Result)
				continue
			}
			first[u.Result.At.Func()] = len(found)
		}
		found = append(found, u)
	}
	return found
}

// markedElsewhere returns the results whose flag is set by a library's method, or by a helper or wrapper that they are handed to.
func (a *Analysis) markedElsewhere() map[*ir.Value]bool {
	marked := map[*ir.Value]bool{}
	seen := map[*ir.Package]map[*flow.Node]bool{}
	for v := range a.Values {
		r := a.ResultAt(v)
		isSetter := r != nil && r.Inner == nil && v.Op == ir.OpCall && v.Callee.IsMethod && r.Flag() == toolcode.FlagOn
		if !isSetter && (v.Op != ir.OpStore || v.Text == "" || !a.IsFlag(v) || a.ResultAt(v.Args[0]) != nil || v.Args[1].IsConst("false")) {
			continue
		}
		pkg := v.Func().File.Package
		if seen[pkg] == nil {
			seen[pkg] = map[*flow.Node]bool{}
		}
		for n := range a.Identity.From(v.Args[0]).Reached(seen[pkg]) {
			// Every driver sees a package's imports, but not its importers.
			if made := n.Value.Func().File.Package; made == pkg || slices.Contains(made.Imports, pkg.Path) {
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

// placeToMark returns r, or the result in the helper that it calls if that does nothing but send an error.
func (a *Analysis) placeToMark(r *toolcode.Result) *toolcode.Result {
	inner := r.Inner
	if inner == nil || inner.Flag() != toolcode.FlagOff || len(inner.At.Func().Blocks) > 1 || !slices.ContainsFunc(inner.At.Func().Params, func(param *ir.Value) bool {
		return param.Type.IsError && a.anyDependsOn(inner.Texts, param)
	}) {
		return r
	}
	return a.placeToMark(inner)
}

// An UnflaggedReturn is a failure that a handler returns as output, where only an error sets the flag.
type UnflaggedReturn struct {
	Output  *ir.Value
	Handler *toolcode.Handler
	Path    *Path
}

// UnflaggedReturns returns the failures that handlers present as their output, to libraries that flag a returned error.
func (a *Analysis) UnflaggedReturns() []UnflaggedReturn {
	var found []UnflaggedReturn
	for _, h := range a.Handlers {
		index := h.Func.ErrorResult()
		if h.Row.Fate != sdk.Sent || !h.Library.Protocol.FlagsErrors || index < 1 {
			continue
		}
		for _, ret := range h.Func.Returns {
			path, output := a.PathTo(ret.Block), ret.Args[index-1]
			ownFlag := slices.ContainsFunc(ret.Args, func(v *ir.Value) bool { return !v.IsNil() && a.flaggedRow(v) })
			if path != nil && ret.Args[index].IsNil() && !ownFlag && a.TellsOfFailure(path, output) {
				found = append(found, UnflaggedReturn{output, h, path})
			}
		}
	}
	return found
}

func (a *Analysis) flaggedRow(stored *ir.Value) bool {
	if stored == nil {
		return false
	}
	row := a.ResultRow(stored.Type)
	if row == nil {
		return false
	}
	_, has := stored.Type.Field(row.Flag)
	return has
}

// isDiscarded reports whether a result is only returned beside an error, which tells of the failure instead.
func (a *Analysis) isDiscarded(r *toolcode.Result) bool {
	return slices.ContainsFunc(r.At.Uses, a.returnsWithVerdict)
}

// storedResultIn returns the object from whose field a result takes its text, if that is a result or message of another type.
func (a *Analysis) storedResultIn(r *toolcode.Result) *ir.Value {
	var stored *ir.Value
	for _, text := range r.Texts {
		for v := range a.Inputs(text, toolcode.DoesWork) {
			if v.Op != ir.OpField || v.Type.IsScalar() {
				continue
			}
			object := v.Args[0]
			if row := a.ResultRow(object.Type); row != nil && slices.Contains(row.Text, v.Text) {
				return object
			}
			// The id and the text come from one record.
			if slices.ContainsFunc(r.IDs, func(id *ir.Value) bool {
				id = toolcode.Unwrapped(id)
				return id.Op == ir.OpField && id.Args[0].Bare() == object.Bare() && a.PartRead(id) == toolcode.NoPart
			}) {
				stored = object
			}
		}
	}
	return stored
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
		if path := a.PathTo(way[0].Block); path != nil && path.Err == cond && way[0].Func() == r.At.Func() {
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
		if slices.ContainsFunc(way, func(v *ir.Value) bool { return v.Func() == r.At.Func() && a.DependsOn(g.Cond, flow.Root(v)) }) {
			return true
		}
	}
	return false
}

// consultsFlag reports whether a function reads any result's flag.
func (a *Analysis) consultsFlag(fn *ir.Func) bool {
	for v := range fn.Values {
		if v.Op == ir.OpField && a.IsFlag(v) {
			return true
		}
	}
	return false
}

// errorFallingThrough returns a tool's error that does not keep the tool's
// empty output from being sent, and has no bearing on the flag; or nil.
func (a *Analysis) errorFallingThrough(r *toolcode.Result) *ir.Value {
	if len(r.Texts) != 1 {
		return nil
	}
	output := flow.Root(toolcode.Unwrapped(r.Texts[0]))
	if output.Op != ir.OpExtract || !a.RunsTool(output.Args[0]) {
		return nil
	}
	call := output.Args[0]
	err := call.ErrorOf()
	if err == nil || err == output || call.Func() != r.At.Func() || a.anyDependsOn(r.Flags, err) || !a.CauseOf(err).CanFail() {
		return nil
	}
	if _, known := r.At.Block.Nilness(err); known || slices.ContainsFunc(r.Flags, func(flag *ir.Value) bool { return toolcode.Unwrapped(flag).Op == ir.OpPhi }) {
		return nil
	}
	if slices.ContainsFunc(err.Uses, a.mayHandle) {
		return nil
	}
	// The path must be open to a failure, and leave the output as it is.
	for range a.Writes(output) {
		return nil
	}
	open := call.Block == r.At.Block
	seen := map[*ir.Block]bool{call.Block: true}
	for work := []*ir.Block{call.Block}; len(work) > 0 && !open; work = work[1:] {
		for _, succ := range work[0].Succs {
			edge := work[0].Edge(succ)
			if tested, isNil := a.NilTest(edge); seen[succ] || isNil && a.DependsOn(tested, err) || edge.Cond != nil && a.kindTested(edge) == err {
				continue
			}
			seen[succ], open = true, open || succ == r.At.Block
			work = append(work, succ)
		}
	}
	if !open {
		return nil
	}
	return err
}

// mayHandle reports whether a mention of an error hands it to a predicate, to a helper that may end the program,
// or to the caller together with a result.
func (a *Analysis) mayHandle(mention *ir.Value) bool {
	return slices.ContainsFunc(mention.Uses, func(use *ir.Value) bool {
		if use.Op == ir.OpReturn {
			return slices.ContainsFunc(use.Args, func(v *ir.Value) bool { return a.ResultAt(v) != nil }) && !a.ReturnsError(use)
		}
		helper := a.Target(use)
		return helper != nil && (use.Type.Kind == ir.Bool || slices.ContainsFunc(helper.Blocks, func(b *ir.Block) bool { return b.Jump == ir.Exit }))
	})
}

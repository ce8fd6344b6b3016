package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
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
		if path := a.pathTo(r.At.Block); path != nil && a.tellsOfFailure(path, r.Texts...) {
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
		if way := a.failureIn(r); way != nil && !a.isDecided(r, way) && !a.isAnotherTools(way) &&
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
	adapters := map[*toolcode.Result]bool{}
	for _, u := range all {
		adapters[u.Result] = adapters[u.Result] || u.Adapter
	}
	for _, u := range all {
		if adapters[u.Result.Inner] {
			continue // a call of the adapter
		}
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
			path, output := a.pathTo(ret.Block), ret.Args[index-1]
			ownFlag := slices.ContainsFunc(ret.Args, func(v *ir.Value) bool { return !v.IsNil() && a.flaggedRow(v) })
			if path != nil && ret.Args[index].IsNil() && !ownFlag && a.tellsOfFailure(path, output) {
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

// consultsFlag reports whether a function reads any result's flag.
func (a *Analysis) consultsFlag(fn *ir.Func) bool {
	for v := range fn.Values {
		if v.Op == ir.OpField && a.isFlag(v) {
			return true
		}
	}
	return false
}

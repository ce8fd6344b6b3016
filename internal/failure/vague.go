package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// EmptyFailures returns the failed results that have no text.
func (a *Analysis) EmptyFailures() []*toolcode.Result {
	var empty []*toolcode.Result
	for _, r := range a.Results {
		says := slices.ContainsFunc(r.Texts, func(text *ir.Value) bool { return !a.isEmpty(text) })
		if says || a.isDiscarded(r) || a.isFilledLater(r) {
			continue
		}
		path := a.pathTo(r.At.Block)
		if r.Flag() == toolcode.FlagOn || len(r.Texts) > 0 && !r.Own && path != nil && path.Sort == OnError && !path.Recognised && a.CauseOf(path.Err).canFail() {
			empty = append(empty, r)
		}
	}
	return empty
}

// isEmpty reports whether a text, block or list of blocks is written with no content.
func (a *Analysis) isEmpty(v *ir.Value) bool {
	v = toolcode.Unwrapped(v)
	if v.Op == ir.OpNil || v.Op == ir.OpConst {
		return v.Text == "" && !v.Is(ir.Zero)
	}
	if v.Op == ir.OpNew && v.Is(ir.Literal) && (v.Type.Kind == ir.Slice || v.Type.Kind == ir.Map) {
		for by := range a.Writes(v) {
			if by.Op != ir.OpStore || by.Args[1].IsNil() || !a.isEmpty(by.Args[1]) {
				return false
			}
		}
		return true
	}
	inner := a.soleContent(v)
	return inner != nil && a.isEmpty(inner)
}

// isFilledLater reports whether a result without text has other members that may hold it, or is handed to code that may add some.
func (a *Analysis) isFilledLater(r *toolcode.Result) bool {
	if r.At.Op != ir.OpNew {
		return len(r.Texts) == 0
	}
	for by, members := range a.Writes(r.At) {
		known := len(members) > 0 && slices.Contains(slices.Concat(r.Row.ID, r.Row.Tool, r.Row.Text, []string{r.Row.Flag, r.Row.Role, "Type", "type"}), members[0])
		if !known || !by.Is(ir.Literal) {
			return true
		}
	}
	return slices.ContainsFunc(r.At.Uses, func(use *ir.Value) bool { return use.IsCall() && (a.Target(use) != nil || a.ResultAt(use) != nil) })
}

// SilentReturns returns the returns by which a handler gives up with neither a result nor an error.
func (a *Analysis) SilentReturns() []*ir.Value {
	var silent []*ir.Value
	for _, h := range a.Handlers {
		if h.Row.Middleware || h.Row.Rescues || h.Row.Hook || h.Row.Fate == sdk.Unseen || len(h.Func.Results) < 2 {
			continue
		}
		for _, ret := range h.Func.Returns {
			speaks := slices.ContainsFunc(ret.Args, func(v *ir.Value) bool { return !v.IsNil() })
			if path := a.pathTo(ret.Block); !speaks && path != nil && (!path.Recognised || path.Sort == OnBadArguments && !h.Row.Output) {
				silent = append(silent, ret)
			}
		}
	}
	return silent
}

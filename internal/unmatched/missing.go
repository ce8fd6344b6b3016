package unmatched

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// lacksID reports whether a result needs an id and never gets one.
func (c *keyChecker) lacksID(r *toolcode.Result) bool {
	if len(r.Row.ID) == 0 && r.At.Type.Kind != ir.Map && r.Library == nil || len(r.Texts) == 0 || c.isLegacy(r) || len(r.Tools) > 0 {
		return false
	}
	if r.Library != nil {
		return len(r.Row.ID) > 0 && !c.isSetLater(r, r.Row.ID) && (r.Protocol != sdk.Neutral || c.hasIDInHand(r))
	}
	// Hand-rolled messages also serve protocols without ids.
	return r.Inner == nil && r.At.Block.Loop != nil && c.hasIDInHand(r) && !c.isSetLater(r, r.Row.ID) && (len(r.Row.ID) > 0 || c.spellings().readsIDs)
}

// isLegacy reports whether a message has the role by which OpenAI once matched results by name.
func (c *keyChecker) isLegacy(r *toolcode.Result) bool {
	for r.Inner != nil {
		r = r.Inner
	}
	return r.Row.Role != "" && !slices.ContainsFunc(c.Member(r.At, r.Row.Role), func(role *ir.Value) bool { return toolcode.Unwrapped(role).IsConst("tool") })
}

// isSetLater reports whether a member that a result is built without may be assigned afterwards.
func (c *keyChecker) isSetLater(r *toolcode.Result, members []string) bool {
	fn := r.At.Func()
	near := func(store *ir.Value) bool {
		root := flow.Root(store.Args[0])
		return store.Func() == fn || root.Op != ir.OpNew && !root.IsCall() ||
			slices.ContainsFunc(c.Callers(fn), func(site flow.Site) bool { return site.Call.Func() == store.Func() })
	}
	for _, store := range c.spellings().assignments {
		sameType := store.Args[0].Type.ID == r.At.Type.ID || r.At.IsCall() && c.ResultRow(store.Args[0].Type) != nil
		if sameType && (slices.Contains(members, store.Key()) || sdk.NamesCallID(store.Key())) && near(store) {
			return true
		}
	}
	return !c.Complete() && fn.Exported() && r.At.Block.Loop == nil
}

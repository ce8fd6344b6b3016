package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// Unrescued returns the handlers whose errors their library keeps from the model, with no middleware or hook to turn them into results.
func (a *Analysis) Unrescued() []*toolcode.Handler {
	type rescuer struct {
		library *sdk.Library
		scope   toolcode.Scope
	}
	var rescuers []rescuer
	for _, h := range a.Handlers {
		if h.Row.Rescues || h.Row.Middleware && a.swallowsErrors(h.Func) {
			rescuers = append(rescuers, rescuer{h.Library, a.ScopeOf(h)})
		}
	}
	return slices.DeleteFunc(slices.Clone(a.Handlers), func(h *toolcode.Handler) bool {
		lost := h.Row.Fate == sdk.ProtocolError || h.Row.Fate == sdk.Aborts
		return !lost || !a.IsConfigured(h.Library, h.Func) || a.SendsErrors(h.Func) || !slices.ContainsFunc(a.ScopeOf(h).ByServer(), func(s toolcode.Scope) bool {
			return !slices.ContainsFunc(rescuers, func(r rescuer) bool { return r.library == h.Library && a.Overlap(r.scope, s) })
		})
	})
}

// swallowsErrors reports whether a function can return without an error after the next handler has failed.
func (a *Analysis) swallowsErrors(fn *ir.Func) bool {
	return slices.ContainsFunc(errorsOf(fn), func(err *ir.Value) bool {
		for v := range a.Inputs(err, func(v *ir.Value) bool { return v.Op != ir.OpPhi && v.Op != ir.OpMention && v.Op != ir.OpJoin }) {
			call, _ := v.Producer()
			if site, ok := a.SoleCallee(call); ok && takesError(call) && slices.ContainsFunc(errorsOf(site.Callee), (*ir.Value).IsNil) {
				return true
			}
			if path := a.pathTo(v.Block); v.Op == ir.OpNil && path != nil && path.Sort == OnError && a.mayBeNextsError(path.Err) {
				return true
			}
		}
		return false
	})
}

// mayBeNextsError reports whether an error in a middleware can be that of the handler it wraps.
func (a *Analysis) mayBeNextsError(err *ir.Value) bool {
	call, _ := err.Producer()
	return call == nil || a.RunsTool(call) || slices.ContainsFunc(call.Args, func(arg *ir.Value) bool { return arg.Type.Kind == ir.Function })
}

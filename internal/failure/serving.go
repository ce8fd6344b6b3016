package failure

import (
	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// servesTools reports whether a function runs beneath a handler, or beneath code that sends a result.
// An error type is often shared with code that does not, such as HTTP handlers and commands.
func (a *Analysis) servesTools(fn *ir.Func) bool {
	if a.serving == nil {
		a.serving = map[*ir.Func]bool{}
		var work []*ir.Func
		add := func(fn *ir.Func) {
			if fn != nil && !a.serving[fn] {
				a.serving[fn], work = true, append(work, fn)
			}
		}
		for _, h := range a.Handlers {
			add(h.Func)
		}
		for _, r := range a.Results {
			add(r.At.Func())
		}
		for _, s := range a.Sinks {
			add(s.At.Func())
			for _, call := range a.DirectCallers(s.At.Func()) {
				add(call.Func())
			}
		}
		for ; len(work) > 0; work = work[1:] {
			for v := range work[0].Values {
				if add(a.Target(v)); v.Op == ir.OpFunc {
					add(a.Func(v.Text))
				}
			}
		}
	}
	return a.serving[fn]
}

// isKeptInOthersError reports whether the text of n is put straight into an error by code that serves no tool.
func (a *Analysis) isKeptInOthersError(n *flow.Node) bool {
	const near = 16 // the text is made, and handed to a literal or a constructor
	for at, i := n, 0; at != nil && i < near; at, i = at.Prev, i+1 {
		if v := at.Value; v != nil && v.Op == ir.OpStore && v.Args[0].Type.IsError {
			return !a.servesTools(n.Value.Func())
		}
	}
	return false
}

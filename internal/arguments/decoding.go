package arguments

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// UncheckedDecodings returns the decodings of arguments whose error is discarded while their value goes on to run the tool.
func UncheckedDecodings(code *toolcode.Code) []Use {
	var uses []Use
	var given map[*ir.Value]bool
	schemas := &schemas{code: code}
	checked := map[*ir.Value][]*ir.Value{} // by the object decoded from
	for v := range code.Values {
		if v.Op != ir.OpCall || !v.Type.IsError || !flow.IsDecoder(v.Callee) {
			continue
		}
		target, sources := code.Filling(v)
		if target == nil {
			continue
		}
		origin := flow.Root(sources[0])
		if len(v.Uses) > 0 {
			checked[origin] = append(checked[origin], v)
			continue
		}
		way := []*ir.Value{v}
		if !code.DecodesCall(v) {
			way = code.WayOfArguments(sources[0])
		}
		if way == nil || slices.ContainsFunc(way, isTyped) || isDecodedBefore(code, v, origin, checked[origin]) || schemas.enforced(way[0]) {
			continue
		}
		if given == nil {
			given = givenToTools(code)
		}
		if given[v] || doesToolsWork(code, v, flow.Root(target)) {
			uses = append(uses, Use{v, append(way, v)})
		}
	}
	return uses
}

// isDecodedBefore reports whether the same call has been through a checked decoding, or has been run already.
func isDecodedBefore(code *toolcode.Code, decoding, origin *ir.Value, checked []*ir.Value) bool {
	return slices.ContainsFunc(checked, func(earlier *ir.Value) bool { return earlier.Precedes(decoding) }) ||
		slices.ContainsFunc(origin.Uses, func(use *ir.Value) bool {
			return use.IsCall() && use != decoding && use.Precedes(decoding) && code.RunsTool(use)
		})
}

// givenToTools returns the values that tools are run with, and the decodings that fill them.
func givenToTools(code *toolcode.Code) map[*ir.Value]bool {
	given, seen := map[*ir.Value]bool{}, map[*flow.Node]bool{}
	for v := range code.Values {
		if !v.IsCall() || !code.RunsTool(v) {
			continue
		}
		for _, arg := range v.Args {
			if arg.Type.Kind == ir.Map || arg.Type.Kind == ir.Any {
				for n := range code.Identity.From(arg).Reached(seen) {
					given[n.Value] = true
				}
			}
		}
	}
	return given
}

// doesToolsWork reports whether something that is computed from a decoded value runs a tool, is a tool's work, or is a result's text.
func doesToolsWork(code *toolcode.Code, decoding, decoded *ir.Value) bool {
	fn := decoding.Func()
	callers := code.Callers(fn)
	isTool := code.HandlerOf(fn) != nil || slices.ContainsFunc(callers, func(s flow.Site) bool { return code.IsDynamic(s.Call) && code.RunsTool(s.Call) })
	seen := map[*ir.Value]bool{decoded: true, decoding: true}
	work := []*ir.Value{decoded}
	add := func(v *ir.Value) {
		// What goes into a call is replayed or recorded, and the model's next call is not computed from it.
		if !seen[v] && code.CallOf(v.Type.Element()) == nil && code.PartRead(v) == toolcode.NoPart {
			seen[v], work = true, append(work, v)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		for _, use := range work[0].Uses {
			switch {
			case use == decoding || use.Op == ir.OpCall && sdk.IsLogging(use.Callee):
			case use.Op == ir.OpStore:
				r := code.ResultAt(use.Args[0])
				if r != nil && slices.Contains(r.Texts, work[0]) {
					return true
				}
				if r == nil && code.CallOf(use.Args[0].Type) == nil {
					add(flow.Root(use.Args[0]))
				}
			case code.ResultAt(use) != nil, use.IsCall() && code.RunsTool(use), isTool && (use.Op == ir.OpReturn || toolcode.DoesWork(use)):
				return true
			case use.Op == ir.OpReturn && use.Func() == fn:
				for _, site := range callers {
					add(site.Call)
				}
			default:
				add(use)
			}
		}
	}
	return false
}

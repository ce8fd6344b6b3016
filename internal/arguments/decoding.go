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
		way := code.WayOfArguments(sources[0])
		if toolcode.IsAccessor(v) {
			way = []*ir.Value{v}
		}
		if way == nil || isDecodedBefore(code, v, checked[origin]) {
			continue
		}
		if runsTool(code, v, flow.Root(target)) {
			uses = append(uses, Use{v, append(way, v)})
		}
	}
	return uses
}

// isDecodedBefore reports whether the same call has been through a checked decoding, or has been run already.
func isDecodedBefore(code *toolcode.Code, decoding *ir.Value, checked []*ir.Value) bool {
	if slices.ContainsFunc(checked, func(earlier *ir.Value) bool { return earlier.Precedes(decoding) }) {
		return true
	}
	_, sources := code.Filling(decoding)
	return slices.ContainsFunc(flow.Root(sources[0]).Uses, func(use *ir.Value) bool {
		return use.IsCall() && use != decoding && use.Precedes(decoding) && code.RunsTool(use)
	})
}

// runsTool reports whether a decoded value goes on, in its function, to do work, to be a call's arguments, or to make a result.
func runsTool(code *toolcode.Code, decoding, decoded *ir.Value) bool {
	fn := decoding.Func()
	isTool := code.HandlerOf(fn) != nil || slices.ContainsFunc(code.Callers(fn), func(s flow.Site) bool { return code.IsDynamic(s.Call) && code.RunsTool(s.Call) })
	seen := map[*ir.Value]bool{decoded: true, decoding: true}
	for work := []*ir.Value{decoded}; len(work) > 0; work = work[1:] {
		for _, use := range work[0].Uses {
			if use.Op == ir.OpStore {
				object := use.Args[0]
				if call := code.CallOf(object.Type); call != nil && use.Text == call.Arguments {
					if code.Owns(object.Type.Pkg) && sdk.MarksOf(object.Type)["args"] == "" && !call.Block {
						return true
					}
					continue // the call is replayed, not run
				}
				use = flow.Root(object)
			}
			switch {
			case seen[use] || use.Op == ir.OpCall && sdk.IsLogging(use.Callee):
				continue
			case use.Op == ir.OpReturn && isTool, code.ResultAt(use) != nil, use.IsCall() && (code.RunsTool(use) || isTool && toolcode.DoesWork(use)):
				return true
			}
			seen[use] = true
			work = append(work, use)
		}
	}
	return false
}

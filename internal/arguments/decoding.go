package arguments

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// UncheckedDecodings returns the decodings of arguments whose error is discarded while their value goes on to run the tool.
func UncheckedDecodings(code *toolcode.Code) []Use {
	var uses []Use
	var given map[*ir.Value]bool
	schemas := &schemas{code: code}
	checked := map[*ir.Value][]*ir.Value{} // by the object decoded from
	for v := range code.Values(ir.OpCall) {
		if !v.Type.IsError || !flow.IsDecoder(v.Callee) {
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
		if showingWords.In(v.Func().Outermost().Name) && code.HandlerOf(v.Func()) == nil && len(v.Func().Results) == 1 {
			continue
		}
		if cannotFail(target, sources[0]) || decodesPart(way, v) || onlyPeeks(code, v, sources[0], flow.Root(target)) {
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

var showingWords = words.List("display, describe, description, summary, summarize, summarise, render, preview, title, label, format")

// cannotFail reports whether a source that is known to be JSON is decoded into a target that takes it whatever it holds.
func cannotFail(target, source *ir.Value) bool {
	into := flow.Root(target).Type
	if call, _ := source.Bare().Producer(); call != nil && call.Calls("encoding/json.Marshal") {
		return into.Kind == ir.Any || into.Kind == ir.Map && into.Elem.Kind == ir.Any
	}
	return into.Kind == ir.Any && source.Bare().Type.Name == "RawMessage"
}

// decodesPart reports whether a decoding is of one member of arguments that the same function has decoded with a check.
func decodesPart(way []*ir.Value, decoding *ir.Value) bool {
	return slices.ContainsFunc(way, func(v *ir.Value) bool {
		return v != decoding && v.Op == ir.OpCall && flow.IsDecoder(v.Callee) && len(v.Uses) > 0 && v.Func() == decoding.Func()
	})
}

// onlyPeeks reports whether the tool is then run on the undecoded arguments, and gets nothing of the decoded value.
func onlyPeeks(code *toolcode.Code, decoding, source, decoded *ir.Value) bool {
	holdsDecoded := func(arg *ir.Value) bool {
		return slices.Contains(slices.Collect(code.Inputs(arg, toolcode.DoesWork)), decoded)
	}
	return slices.ContainsFunc(usesOf(source.Bare()), func(use *ir.Value) bool {
		return use.IsCall() && use.ID > decoding.ID && code.RunsTool(use) && !slices.ContainsFunc(use.Args, holdsDecoded)
	})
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
	given, seen := map[*ir.Value]bool{}, flow.NodeSet{}
	for v := range code.Values(ir.OpCall, ir.OpCallValue) {
		if !code.RunsTool(v) {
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
	isTool := code.HandlerOf(fn) != nil || slices.ContainsFunc(code.Callers(fn), func(s flow.Site) bool { return code.IsDynamic(s.Call) && code.RunsTool(s.Call) })
	// A callback with one result may only describe or rate the call; where that result goes will tell.
	answers := code.HandlerOf(fn) != nil || isTool && len(fn.Results) > 1
	seen := map[*ir.Value]bool{decoded: true, decoding: true}
	work := []*ir.Value{decoded}
	add := func(v *ir.Value) {
		// What goes into a call is replayed or recorded, and the model's next call is not computed from it.
		if !seen[v] && code.CallOf(v.Type.Element()) == nil && code.PartRead(v) == toolcode.NoPart {
			seen[v], work = true, append(work, v)
		}
	}
	worked, returned := false, false // an operation is given the value; a tool's run returns what comes of it
	for ; len(work) > 0; work = work[1:] {
		for _, use := range work[0].Uses {
			worked = worked || use != decoding && use.Func() == fn && toolcode.DoesWork(use)
			switch {
			case use == decoding || use.Op == ir.OpCall && sdk.IsLogging(use.Callee):
			case use.Op == ir.OpStore:
				r := code.ResultAt(use.Args[0])
				if r != nil && slices.Contains(r.Texts, work[0]) {
					return true
				}
				replayed := use.Is(ir.Literal) && use.Args[0].Type.Kind == ir.Map && words.IsArgumentsName(use.Key()) && len(code.Member(use.Args[0], "name")) > 0
				if r == nil && !replayed && code.CallOf(use.Args[0].Type) == nil {
					add(flow.Root(use.Args[0]))
				}
			case code.ResultAt(use) != nil, use.IsCall() && code.RunsTool(use), isTool && toolcode.DoesWork(use), answers && use.Op == ir.OpReturn:
				return true
			case use.IsCall() && use.Type.Kind == ir.Bool: // a verdict on the call is no part of its work
			case use.Op == ir.OpReturn && (use.Func() == fn || passesOn(work[0])):
				for _, site := range code.Callers(use.Func()) {
					returned = returned || !code.IsDynamic(site.Call) && code.RunsTool(site.Call)
					add(site.Call)
				}
			default:
				add(use)
			}
		}
	}
	return worked && returned
}

// passesOn reports whether a returned value is just what a call gave, as in a switch over the tools.
func passesOn(returned *ir.Value) bool {
	call, _ := returned.Producer()
	return call != nil
}

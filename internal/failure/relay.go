package failure

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Relay is a place where another server's result is passed on without its flag.
type Relay struct {
	// Call gets the result, and At builds or returns what is passed on.
	Call, At *ir.Value
}

// FlaglessRelays returns the MCP results whose content reaches a result that has a flag, while their own decides nothing.
func (a *Analysis) FlaglessRelays() []Relay {
	heeded := map[*ir.Value]bool{}
	upstream := false
	for v := range a.Values(ir.OpCall, ir.OpField) {
		upstream = upstream || v.IsCall() && a.fetchesResult(v)
		if v.Op == ir.OpField && a.isFlag(v) && decides(v) {
			for _, call := range a.fetchers(v.Args[0]) {
				heeded[call] = true
			}
		}
	}
	if !upstream {
		return nil
	}
	sinks := slices.DeleteFunc(slices.Clone(a.Sinks), func(s toolcode.Sink) bool {
		r := a.ResultAt(s.At)
		return r == nil || r.Flag() == toolcode.NoFlag || r.Flag() == toolcode.FlagOn
	})
	var relays []Relay
	for n := range a.sentIn(sinks) {
		// A result that is sent whole takes its flag along.
		call, _ := n.Value.Producer()
		if call == nil || n.IsWhole() || heeded[call] || !a.fetchesResult(call) || a.escapesWhole(call) {
			continue
		}
		heeded[call] = true
		relays = append(relays, Relay{call, a.passedOnAt(call, n)})
	}
	return relays
}

func isMCPResult(row *sdk.Result, t *ir.Type) bool {
	if row == nil || row.Flag == "" {
		return false
	}
	library := sdk.Of(t.Pkg)
	return row.Protocol == sdk.MCP || row.Protocol == nil && library != nil && library.Protocol == sdk.MCP
}

// fetchesResult reports whether a call gets a result from outside the project.
func (a *Analysis) fetchesResult(call *ir.Value) bool {
	if call.Op != ir.OpCall || call.ErrorOf() == nil || a.Target(call) != nil {
		return false
	}
	t := call.Results()[0].Type
	return isMCPResult(a.ResultRow(t), t) && a.RunsTool(call)
}

func (a *Analysis) fetchers(result *ir.Value) []*ir.Value {
	var calls []*ir.Value
	for _, end := range a.Identity.From(result).Ends() {
		if call, _ := end.Value.Producer(); call != nil && a.fetchesResult(call) {
			calls = append(calls, call)
		}
	}
	return calls
}

// escapesWhole reports whether a fetched result goes where its flag may be read unseen:
// to code that is out of sight, or to an importer that is still to come.
func (a *Analysis) escapesWhole(call *ir.Value) bool {
	return slices.ContainsFunc(call.Results()[0].Uses, func(use *ir.Value) bool {
		switch use.Op {
		case ir.OpReturn:
			return !a.Complete() && use.Func().Exported()
		case ir.OpCall:
			return a.Target(use) == nil && sdk.Of(use.Callee.Pkg) == nil && use.Callee.Pkg != "fmt" && !sdk.IsLogging(use.Callee)
		}
		return false
	})
}

// decides reports whether a flag is used for more than a log.
func decides(flag *ir.Value) bool {
	if b := flag.Block; b.Cond == flag && len(flag.Uses) == 0 {
		return !onlyLogs(b.Succs[0]) || !slices.Equal(b.Succs[0].Succs, b.Succs[1:])
	}
	return len(flag.Uses) == 0 || slices.ContainsFunc(flag.Uses, func(use *ir.Value) bool { return !logs(use) }) // a condition has no use
}

// logs reports whether v writes a log, or is a variadic argument of a call that does.
func logs(v *ir.Value) bool {
	if v.Op == ir.OpStore && v.Args[0].Is(ir.Packed) {
		v = v.Args[0].Uses[len(v.Args[0].Uses)-1]
	}
	return v.Op == ir.OpCall && sdk.IsLogging(v.Callee)
}

// onlyLogs reports whether a block writes a log, and changes nothing that the next one sees.
func onlyLogs(b *ir.Block) bool {
	acts := slices.ContainsFunc(b.Values, func(v *ir.Value) bool {
		return v.IsCall() && !logs(v) || v.Op == ir.OpStore && !v.Is(ir.Literal) && !v.Args[0].Is(ir.Packed)
	})
	return !acts && len(b.Succs) == 1 && !slices.ContainsFunc(b.Succs[0].Values, func(v *ir.Value) bool { return v.Op == ir.OpPhi })
}

// passedOnAt returns the last result, or else the last return, that is made of a fetched result in the function that fetched it.
func (a *Analysis) passedOnAt(call *ir.Value, reached *flow.Node) *ir.Value {
	content := call
	for _, v := range flow.ValuesOf(reached.Way()) {
		if v.Op == ir.OpField && isMCPResult(a.ResultRow(v.Args[0].Type), v.Args[0].Type) {
			content = v
			break
		}
	}
	fetched := call.Results()[0]
	var result, ret *ir.Value
	for v := range call.Func().Values {
		if r := a.ResultAt(v); r != nil && r.Flag() != toolcode.FlagOn && a.anyDependsOn(r.Texts, fetched) {
			result = v
		}
		if v.Op == ir.OpReturn && len(v.Args) > 0 && (flow.Root(v.Args[0]) != fetched || content.Func() == v.Func()) && a.dependsOn(v.Args[0], fetched) {
			ret = v
		}
	}
	return cmp.Or(result, ret, content)
}

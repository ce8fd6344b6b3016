package failure

import (
	"iter"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

func (a *Analysis) sentFrom(s toolcode.Sink) *flow.Node {
	form := flow.Encoded
	if r := a.ResultAt(s.At); s.Prints {
		form = flow.Formatted
	} else if r != nil && r.Own {
		form = flow.Held // its adapter decides
	}
	cured := s.At.Op == ir.OpCall && a.markIfCategorised(s.At) == flow.Mark ||
		slices.ContainsFunc(s.Value.Uses, func(use *ir.Value) bool { return use.Op == ir.OpStore && a.markIfCategorised(use) == flow.Mark })
	return a.sent.Start(s.Value, form, cured)
}

// sentIn yields each value that is a part of some of the sinks.
func (a *Analysis) sentIn(sinks []toolcode.Sink) iter.Seq[*flow.Node] {
	return func(yield func(*flow.Node) bool) {
		roots := make([]*flow.Node, 0, len(sinks))
		for _, s := range sinks {
			if !isWithdrawn(s) {
				roots = append(roots, a.sentFrom(s))
			}
		}
		a.sent.Finish()
		seen := flow.NodeSet{}
		for _, root := range roots {
			for n := range root.Reached(seen) {
				if !yield(n) {
					return
				}
			}
		}
	}
}

func isError(n *flow.Node) bool {
	return n.Value.Op == ir.OpMention && n.Value.Type.IsError && n.IsWhole()
}

func isRecovered(n *flow.Node) bool {
	v := n.Value.Bare()
	if v.Op == ir.OpAssert {
		v = v.Args[0].Bare()
	}
	return n.Value.Op == ir.OpMention && v.Calls("recover")
}

// isChannelItself reports whether a channel is printed or encoded as it is, which shows nothing of what is sent on it.
func isChannelItself(n *flow.Node) bool {
	if n.Value.Type.Kind != ir.Chan || !n.IsWhole() || n.Form == flow.Held {
		return false
	}
	for n.Prev != nil && n.Prev.Value == nil {
		n = n.Prev
	}
	if n.Prev == nil {
		return true
	}
	user := n.Prev.Value
	return user.Op != ir.OpReceive && user.Op != ir.OpNext && user.Type.Kind != ir.Chan
}

func (a *Analysis) visitSent(n *flow.Node) flow.Verdict {
	switch v := n.Value; {
	case isError(n) || isRecovered(n) || isPanicText(n):
		return flow.Stop
	case v.Op == ir.OpStore && (a.fillsOtherMessage(v) || isOverwritten(v)), a.PartRead(v) != toolcode.NoPart:
		return flow.Stop
	case isChannelItself(n):
		return flow.Stop
	case v.Op == ir.OpExtract:
		return a.visitSentCall(v.Args[0])
	case v.IsCall():
		return a.visitSentCall(v)
	case v.Type.IsError && n.IsWhole() && !n.IsEffect():
		return flow.Stop // held in a value, but never printed
	default:
		return a.markIfCategorised(v)
	}
}

func (a *Analysis) visitSentCall(call *ir.Value) flow.Verdict {
	if call.Op == ir.OpCall && (makesPrompt(call.Callee) || a.IsSanitizer(call.Callee.Key) || call.Callee.IsMethod && a.IsSanitizer(call.Args[0].Type.ID)) {
		return flow.Stop
	}
	if site, ok := a.SoleCallee(call); ok && a.answersUser(site.Callee) {
		return flow.Stop
	}
	return a.markIfCategorised(call)
}

// answersUser reports whether fn is an agent loop with several callers. What it returns is written
// for a person, though one of those callers may be a tool that starts a sub-agent.
func (a *Analysis) answersUser(fn *ir.Func) bool {
	if a.agentLoops == nil {
		a.agentLoops = map[*ir.Func]bool{}
		for _, r := range a.Results {
			if _, known := a.agentLoops[r.At.Func()]; !known && r.At.Block.Loop != nil {
				a.agentLoops[r.At.Func()] = a.asksInLoop(r.At.Func()) && len(a.Callers(r.At.Func())) > 1
			}
		}
	}
	return a.agentLoops[fn]
}

// asksInLoop reports whether a loop of fn makes requests other than through the tools that it runs.
func (a *Analysis) asksInLoop(fn *ir.Func) bool {
	for v := range fn.Values {
		if v.Block.Loop != nil && (v.Block.Loop.Over == nil || v.Block.Loop.Over.Type.IsScalar()) && a.AsksModel(v) && !a.RunsTool(v) {
			return true
		}
	}
	return false
}

// makesPrompt reports whether a library's function makes a message of plain text.
// Code that reads a conversation back takes other messages from it.
func makesPrompt(callee *ir.Callee) bool {
	row := sdk.Find(sdk.FuncName(callee), func(l *sdk.Library) []sdk.Message { return l.MessageFuncs })
	return row != nil && row.TextOnly
}

// fillsOtherMessage reports whether a store writes the text of a message that is not a tool result.
func (a *Analysis) fillsOtherMessage(store *ir.Value) bool {
	object := store.Args[0]
	if object.Op != ir.OpNew || a.ResultAt(object) != nil {
		return false
	}
	// A list of blocks may hold results, unless results are messages of their own.
	row := a.ResultRow(object.Type)
	if store.Args[1].Type.Kind != ir.String && (row == nil || row.Role == "") {
		return false
	}
	return slices.ContainsFunc(a.Member(object, "Role"), func(role *ir.Value) bool {
		text, isConst := role.Const()
		return isConst && sdk.RoleOf(text) != sdk.Tool && sdk.RoleOf(text) != sdk.UnknownRole || row != nil && role.Bare().Op == ir.OpParam
	})
}

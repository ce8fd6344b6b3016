package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// An Exposure is a place where an error, a recovered value or a stack becomes text that the model reads.
type Exposure struct {
	// At is the expression to change, and Operand the error in it.
	At, Operand ir.Place
	// Value is the error or recovered value, as it is mentioned there.
	Value *ir.Value
	Cause *Cause
	// Handler is set when the error is returned to a library that makes the text.
	Handler *toolcode.Handler

	// Return is the handler's return statement.
	Return ir.Span

	sentence *ir.Value // the operands of the call that formats it
	node     *flow.Node
	inside   []*ir.Value
}

// Onward returns the values through which the text passes to the result.
func (e Exposure) Onward() []*ir.Value {
	if e.node == nil {
		return e.inside
	}
	return append(e.inside, flow.ValuesOf(e.node.Way())...)
}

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

// Sent yields each value that is a part of some of the sinks.
func (a *Analysis) Sent(sinks []toolcode.Sink) func(yield func(*flow.Node) bool) {
	return func(yield func(*flow.Node) bool) {
		roots := make([]*flow.Node, len(sinks))
		for i, s := range sinks {
			roots[i] = a.sentFrom(s)
		}
		a.sent.Finish()
		seen := map[*flow.Node]bool{}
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

func (a *Analysis) visitSent(n *flow.Node) flow.Verdict {
	switch v := n.Value; {
	case isError(n) || isRecovered(n) || isPanicText(n):
		return flow.Stop
	case v.Op == ir.OpStore && a.fillsOtherMessage(v), a.PartRead(v) != toolcode.NoPart:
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

// Exposed returns the places where text that is unfit for the model is made for it, each with its worst cause.
func (a *Analysis) Exposed() []Exposure {
	var exposed []Exposure
	index := map[*ir.Value]int{}
	for _, e := range a.exposures() {
		origin := e.Cause.Worst()
		if !origin.Exposes() {
			continue
		}
		// A recovered value and its stack in one sentence are one thing to fix.
		key := e.Value
		if origin.Class == Panic && e.sentence != nil {
			key = e.sentence
		}
		i, known := index[key]
		if !known {
			index[key], exposed = len(exposed), append(exposed, e)
			continue
		}
		if key == e.Value {
			exposed[i].Cause.strands = append(exposed[i].Cause.strands, e.Cause.strands...)
		}
	}
	return exposed
}

func (a *Analysis) exposures() []Exposure {
	var all []Exposure
	for n := range a.Sent(a.Sinks) {
		switch {
		case isError(n) && n.Form == flow.Formatted, isRecovered(n):
			all = append(all, a.exposureAt(n.Value, a.causeFrom(n.Value, n, n.Marked), n))
		case isPanicText(n):
			e := a.exposureAt(n.Value, a.CauseOf(n.Value), n)
			if operand := operandOn(n); operand != nil {
				e.At = operand.Place()
			}
			all = append(all, e)
		}
	}
	for _, h := range a.Handlers {
		if index := h.Func.ErrorResult(); h.Row.Fate == sdk.Sent && index >= 0 {
			for _, ret := range h.Func.Returns {
				for _, err := range returnedErrors(ret.Args[index]) {
					e := a.exposureAt(err, a.CauseOf(err), nil)
					e.Handler, e.Return = h, ret.Span
					all = append(all, e)
				}
			}
		}
	}
	return append(all, a.exposuresInErrorMethods(all)...)
}

// returnedErrors separates a return's own operand from what deferred functions put in its place.
func returnedErrors(v *ir.Value) []*ir.Value {
	if v.Op == ir.OpJoin {
		return v.Args
	}
	return []*ir.Value{v}
}

func (a *Analysis) exposureAt(v *ir.Value, cause *Cause, n *flow.Node) Exposure {
	e := Exposure{At: v.Place(), Operand: v.Place(), Value: v, Cause: cause, node: n}
	if len(v.Uses) == 1 && v.Uses[0].Op == ir.OpCall && v.Uses[0].Callee.Name == "Error" && len(v.Uses[0].Args) == 1 {
		e.At = v.Uses[0].Place()
	}
	if operand := operandOn(n); operand != nil {
		e.sentence = operand.Args[0]
	}
	if list := printedList(n); list != nil {
		e.At, e.Operand = list.Place(), list.Place()
	}
	return e
}

// printedList returns the operand by which a slice or map that holds n is printed whole, or nil.
func printedList(n *flow.Node) *ir.Value {
	for at := n; at != nil && at.Form == flow.Formatted; at = at.Prev {
		v := at.Value
		if v == nil || v.Op != ir.OpStore || !v.Args[0].Is(ir.Packed) || v.Args[0].Type.Elem.Kind != ir.Any {
			continue
		}
		if kind := v.Args[1].Bare().Type.Kind; kind == ir.Slice || kind == ir.Map {
			return v
		}
		break
	}
	return nil
}

// operandOn returns the first variadic argument that n becomes within its own function, or nil.
func operandOn(n *flow.Node) *ir.Value {
	for at := n; at != nil && at.Value != nil && at.Value.Func() == n.Value.Func(); at = at.Prev {
		if at.Value.Op == ir.OpStore && at.Value.Args[0].Is(ir.Packed) {
			return at.Value
		}
	}
	return nil
}

// exposuresInErrorMethods looks into the categorised errors that reach the model.
// They are fit for it, unless their Error method prints a cause that is not.
func (a *Analysis) exposuresInErrorMethods(outer []Exposure) []Exposure {
	var inner []Exposure
	seen := map[*flow.Node]bool{}
	for i := 0; i < len(outer)+len(inner); i++ {
		var e Exposure
		if i < len(outer) {
			e = outer[i]
		} else {
			e = inner[i-len(outer)]
		}
		for _, s := range e.Cause.strands {
			if s.root == nil {
				continue
			}
			for n := range s.root.Reached(seen) {
				if a.classes[n] == Categorised && n.Value.Op == ir.OpNew && !a.IsSanitizer(n.Value.Type.ID) {
					inner = append(inner, a.exposuresInError(n.Value, e)...)
				}
			}
		}
	}
	return inner
}

func (a *Analysis) exposuresInError(literal *ir.Value, shown Exposure) []Exposure {
	method := a.Method(literal.Type, "Error")
	if method == nil || a.IsSanitizer(method.Key) {
		return nil
	}
	var found []Exposure
	add := func(n *flow.Node, cause *Cause) {
		e := a.exposureAt(n.Value, cause, nil)
		e.inside = append([]*ir.Value{shown.Value}, shown.Onward()...)
		found = append(found, e)
	}
	for _, ret := range method.Returns {
		for n := range a.sent.FromAs(ret.Args[0], flow.Held, true).All {
			field := n.Value.Bare()
			switch {
			case !isError(n) || n.Form != flow.Formatted:
			case field.Op == ir.OpField && field.Args[0].Bare() == method.Params[0]:
				for _, cause := range a.Member(literal, field.Text) {
					add(n, a.causeFrom(cause, nil, true))
				}
			case n.Value.Func() != method: // made into text before it was stored
				add(n, a.causeFrom(n.Value, n, true))
			}
		}
	}
	return found
}

// Unencodable returns the errors that are put into JSON for the model, where they become {}.
func (a *Analysis) Unencodable() []*ir.Value {
	var values []*ir.Value
	for n := range a.Sent(a.Sinks) {
		if !isError(n) || n.Form != flow.Encoded || n.Value.Type.Kind != ir.Interface && a.encodes(n.Value.Type) {
			continue
		}
		if slices.ContainsFunc(n.Value.Uses, func(use *ir.Value) bool {
			return use.Op == ir.OpStore && a.Method(use.Args[0].Type, "MarshalJSON") != nil
		}) {
			continue // its holder encodes it in a way of its own
		}
		origins := a.CauseOf(n.Value).Origins()
		if slices.ContainsFunc(origins, func(o Origin) bool { return o.Class != Pending && !a.encodesOrigin(o) }) {
			values = append(values, n.Value)
		}
	}
	return values
}

func (a *Analysis) encodesOrigin(o Origin) bool {
	return o.At.Op == ir.OpNew && a.encodes(o.At.Type) || o.At.Op == ir.OpCall && a.IsSanitizer(o.At.Callee.Key)
}

// encodes reports whether an error type has anything to show in JSON.
func (a *Analysis) encodes(t *ir.Type) bool {
	return t.Kind != ir.Struct || a.Method(t, "MarshalJSON") != nil || slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return f.WireName() != "" })
}

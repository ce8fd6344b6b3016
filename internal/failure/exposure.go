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
	inside   []*ir.Value // for a place in an Error method, the way of the error that has the method
}

// Onward returns the values through which the text passes to the result.
func (e Exposure) Onward() []*ir.Value {
	if e.node == nil {
		return e.inside
	}
	return append(e.inside, flow.ValuesOf(e.node.Way())...)
}

// Exposed returns the places where text that is unfit for the model is made for it, each with its worst cause.
func (a *Analysis) Exposed() []Exposure {
	var exposed []Exposure
	index := map[*ir.Value]int{}
	for _, e := range a.exposures() {
		origin := e.Cause.Worst()
		if !origin.exposes() {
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
	for n := range a.sentIn(a.Sinks) {
		switch {
		case isError(n) && a.isKeptInOthersError(n):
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
				for _, err := range a.returnedErrors(ret.Args[index]) {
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
// One that hands it to a function of the project's converts it, and then only the outcome is sent.
func (a *Analysis) returnedErrors(v *ir.Value) []*ir.Value {
	if v.Op != ir.OpJoin {
		return []*ir.Value{v}
	}
	if slices.ContainsFunc(v.Args[1:], func(deferred *ir.Value) bool {
		call, _ := deferred.Producer()
		return call != nil && call.Func() != v.Func() && a.Target(call) != nil && takesError(call)
	}) {
		return v.Args[1:]
	}
	return v.Args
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

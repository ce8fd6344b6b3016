package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Reply is what stands for the model's turn in one function: the requests that
// yield it, or else the parameters and accumulators that hold it.
type Reply []*ir.Value

// ReplyOf returns the reply from which v is taken.
func (t *Turns) ReplyOf(v *ir.Value) Reply { return t.replyOf(v, nil) }

func (t *Turns) replyOf(v *ir.Value, f *frame) Reply {
	var requests, others Reply
	for input := range Bounded(t.Inputs(v, t.AsksNext)) {
		switch arg, up := f.resolve(input); {
		case t.AsksNext(input):
			requests = append(requests, input)
		case !isComposite(input.Type) && (f == nil || input.Op != ir.OpParam):
		case input.Op == ir.OpParam && arg != input:
			others = append(others, t.replyOf(arg, up)...)
		case input.Op == ir.OpParam && !input.IsReceiver():
			others = append(others, input)
		case input.Op == ir.OpNew && input.Type.Kind == ir.Struct && !slices.ContainsFunc(input.Uses, isStore):
			others, requests = append(others, input), append(requests, t.streamsInto(input)...)
		}
	}
	if len(requests) > 0 {
		return requests
	}
	return others
}

// streamsInto returns the requests whose pieces a library's accumulator is given.
func (t *Turns) streamsInto(accumulator *ir.Value) (requests Reply) {
	for _, use := range accumulator.Uses {
		if use.Op != ir.OpCall || sdk.Of(use.Callee.Pkg) == nil || !use.Callee.ByPointer || len(use.Args) != 2 || use.Args[0] != accumulator {
			continue
		}
		for v := range t.Inputs(use.Args[1], t.AsksNext) {
			if t.AsksNext(v) {
				requests = append(requests, v)
			}
		}
	}
	return requests
}

func isStore(v *ir.Value) bool { return v.Op == ir.OpStore }

// Meets reports whether two replies may be the same.
func (r Reply) Meets(other Reply) bool {
	return slices.ContainsFunc(r, func(v *ir.Value) bool { return slices.Contains(other, v) })
}

// Answered returns the reply whose call a result answers.
func (t *Turns) Answered(held Held) (reply Reply) {
	for _, key := range KeysOf(held.Result) {
		reply = append(reply, t.replyOf(key, held.frame)...)
	}
	if len(reply) == 0 && held.frame != nil {
		return t.ReplyOf(held.Written())
	}
	return reply
}

// Reply returns the reply from which what is added is taken.
func (a *Addition) Reply() Reply {
	if a.operand == nil {
		return nil
	}
	return a.turns.replyOf(a.operand, a.frame)
}

// AddsTurn reports whether an addition may put the model's turn, with the calls of a reply, in a history.
func (a *Addition) AddsTurn(reply Reply) bool {
	return !a.Asks && !a.isOperandOfLog() && a.Has(func(i *Item) bool {
		return i.MayHoldCalls() && (i.Role == sdk.Assistant || i.Calls || a.addsToHistory() && a.Reply().Meets(reply))
	})
}

// Replays reports whether an addition may put a reply's own turn in a history, and not some other turn.
func (a *Addition) Replays(reply Reply) bool { return a.AddsTurn(reply) && a.Reply().Meets(reply) }

// AddsCall reports whether what is added may be a call, or a message that spells one out.
func (a *Addition) AddsCall() bool {
	return a.Has(func(i *Item) bool {
		return i.MayHoldCalls() && (i.Calls || slices.ContainsFunc(i.Unread, a.turns.IsCall))
	})
}

// isOperandOfLog reports whether the list is only the arguments of a function that takes anything.
func (a *Addition) isOperandOfLog() bool {
	at := a.origin().At
	return at.Is(ir.Packed) && at.Type.Elem.Kind == ir.Any
}

// addsToHistory reports whether the list's elements can be messages.
func (a *Addition) addsToHistory() bool {
	element := a.origin().At.Type.Element()
	return sdk.IsMessage(element) || element.Kind == ir.Map || element.Kind == ir.Any || element.Kind == ir.Interface
}

// Takes reports whether what is added is computed from a value that accept accepts.
// It does not look behind the elements of lists.
func (a *Addition) Takes(accept func(*ir.Value) bool) bool {
	if a.operand != nil && !a.isOperandOfLog() {
		for v := range a.turns.sources(a.operand, a.frame) {
			if accept(v) {
				return true
			}
		}
	}
	return false
}

package turns

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// An Item is a message, or some blocks that are in no message yet.
type Item struct {
	Message bool
	Role    sdk.Role
	Results []Held
	// Calls is set when it holds calls that the program spells out, and Text when it holds other content.
	Calls, Text bool
	// Unread lists the values in it whose content cannot be seen, such as the model's reply.
	Unread []*ir.Value
}

// MayHoldCalls reports whether the item can be the model's turn with its calls.
func (i *Item) MayHoldCalls() bool {
	return (i.Role == sdk.Assistant || i.Role == sdk.UnknownRole) && (i.Calls || len(i.Unread) > 0 && len(i.Results) == 0)
}

// IsProse reports whether the item certainly holds neither calls nor results.
func (i *Item) IsProse() bool {
	return len(i.Results) == 0 && !i.Calls && len(i.Unread) == 0 && (i.Text || i.Message && i.Role != sdk.UnknownRole && i.Role != sdk.Tool)
}

// Lone returns the one result for which the item is added. That it was also gathered makes
// no difference when each result that is gathered is followed at once by the addition.
func (i *Item) Lone(a *Addition) (Held, bool) {
	gathered := slices.ContainsFunc(i.Results, func(h Held) bool { return h.Gathered })
	for _, h := range i.Results {
		if !h.Gathered && (!gathered || h.Written().Block == a.At.Block) {
			return h, true
		}
	}
	return Held{}, false
}

// Held is a result in an item.
type Held struct {
	*toolcode.Result
	// Gathered is set when a loop has collected it with others.
	Gathered bool

	frame *frame
	pick  *ir.Value // the element of a list by which it came, if any
}

// Written returns the result, or the call through which it was reached.
func (h Held) Written() *ir.Value {
	at := h.At
	for f := h.frame; f != nil; f = f.up {
		at = f.site.Call
	}
	return at
}

// Package unmatched finds the results that an API cannot match to their calls: by their id, or by their place.
package unmatched

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// A Mistake is what is wrong with a result's id, or with the name that stands in for it.
type Mistake uint8

// The mistakes.
const (
	Swapped   Mistake = iota + 1 // the id and the content have changed places
	NameForID                    // the id is the tool's name
	OtherID                      // the id is not the call's
	NoID
	OtherName // the name is not the call's
	NoName
)

// A WrongKey is a result that does not name its call.
type WrongKey struct {
	*toolcode.Result
	Mistake Mistake
	// Key is the wrong id or name, unless that is missing.
	Key *ir.Value
	// Content is the operand with which it is swapped, if it is.
	Content *ir.Value
}

// KeyPlace returns where the wrong id or name is put in the result, as nearly as that is known.
func (w WrongKey) KeyPlace() ir.Place {
	if w.At.Func() == w.Key.Func() && w.At.Span.Contains(w.Key.Span) {
		return w.Key.Place()
	}
	for store := range w.At.Stores {
		if store.Args[1] == w.Key {
			return store.Place()
		}
	}
	return w.At.Place()
}

type keyChecker struct {
	*turns.Turns
	// origins follows a value back to the first member of a call on its way.
	origins *flow.Trace
	spelt   *spellings
	inHand  map[*ir.Func][]*ir.Value
	given   map[*ir.Func][]*ir.Value
}

// WrongKeys returns the results whose id or name cannot be their call's.
func WrongKeys(t *turns.Turns) (wrong []WrongKey) {
	c := &keyChecker{Turns: t, inHand: map[*ir.Func][]*ir.Value{}, given: map[*ir.Func][]*ir.Value{}}
	c.origins = t.NewTrace(flow.Policy{Visit: func(n *flow.Node) flow.Verdict {
		if v := n.Value; n.IsWhole() && (t.PartRead(v) != toolcode.NoPart || isOtherID(v) || v.Op == ir.OpField && sdk.NamesCallID(v.Text)) {
			return flow.Stop
		} else if inner := toolcode.Unwrapped(v); inner != v.Bare() {
			c.origins.Follow(n, inner)
		}
		return flow.GoOn
	}})
	for _, r := range t.Answers {
		t.Focus = r.At.Func()
		if w := c.check(r); w.Mistake != 0 && (r.Inner == nil || !isDecidedIn(r.Inner, w.Mistake)) && (isDecidedIn(r, w.Mistake) || !c.hasCallSites(r)) {
			wrong = append(wrong, w)
		}
	}
	return wrong
}

// isDecidedIn reports whether a mistake is made where a result is built, and not by whoever passes the id.
func isDecidedIn(r *toolcode.Result, mistake Mistake) bool {
	keys := r.IDs
	if mistake == OtherName {
		keys = r.Tools
	}
	if len(keys) == 0 || toolcode.Unwrapped(keys[0]).Op != ir.OpParam {
		return true
	}
	return mistake == Swapped && slices.ContainsFunc(r.Texts, func(text *ir.Value) bool { return namesID(toolcode.Unwrapped(text)) })
}

func namesID(param *ir.Value) bool {
	return param.Op == ir.OpParam && (sdk.NamesCallID(param.Text) || param.Text == "id")
}

// hasCallSites reports whether each call of a result's function counts as a result of its own.
func (c *keyChecker) hasCallSites(r *toolcode.Result) bool {
	return slices.ContainsFunc(c.Callers(r.At.Func()), func(site flow.Site) bool {
		call := c.ResultAt(site.Call)
		return call != nil && call.Inner == r
	})
}

func (c *keyChecker) check(r *toolcode.Result) WrongKey {
	w := WrongKey{Result: r}
	byName := r.Protocol.MatchesByName
	switch {
	case len(r.IDs) == 0 || len(r.IDs) == 1 && toolcode.Unwrapped(r.IDs[0]).IsConst(""):
		if !byName && c.lacksID(r) {
			w.Mistake = NoID
		}
	case len(r.IDs) == 1 && r.Protocol != sdk.Ollama:
		w.Key = r.IDs[0]
		if w.Content = c.swappedContent(r); w.Content != nil {
			w.Mistake = Swapped
		} else {
			w.Mistake = c.checkID(r, w.Key)
		}
	}
	if w.Mistake != 0 || r.Protocol != sdk.Gemini || len(r.Row.Tool) == 0 {
		return w
	}
	switch {
	case len(r.Tools) == 0 && len(r.Texts) > 0 && !c.isSetLater(r, r.Row.Tool):
		w.Mistake, w.Key = NoName, nil
	case len(r.Tools) == 1 && c.isOtherName(r, r.Tools[0]):
		w.Mistake, w.Key = OtherName, r.Tools[0]
	}
	return w
}

// always reports whether every origin of v passes a test.
func (c *keyChecker) always(v *ir.Value, test func(*ir.Value) bool) bool {
	ends := c.origins.From(toolcode.Unwrapped(v)).Ends()
	return len(ends) > 0 && !slices.ContainsFunc(ends, func(n *flow.Node) bool { return !n.IsWhole() || !test(n.Value) })
}

// isID reports whether an origin is a call's id.
func (c *keyChecker) isID(v *ir.Value) bool {
	return c.PartRead(v) == toolcode.CallID || (v.Op == ir.OpField || v.Op == ir.OpParam) && sdk.NamesCallID(v.Text)
}

// swappedContent returns the content of a result if that is the call's id, and the id is not.
func (c *keyChecker) swappedContent(r *toolcode.Result) *ir.Value {
	if len(r.Texts) != 1 || r.Texts[0].Type.Kind != ir.String || !c.always(r.Texts[0], c.isID) {
		return nil
	}
	if slices.ContainsFunc(c.origins.From(toolcode.Unwrapped(r.IDs[0])).Ends(), func(n *flow.Node) bool { return c.isID(n.Value) }) {
		return nil
	}
	return r.Texts[0]
}

// isOtherID reports whether v reads the id of something of a library's that is no call, such as the reply.
func isOtherID(v *ir.Value) bool {
	if v.Op != ir.OpField || v.Text != "ID" && v.Text != "ResponseID" {
		return false
	}
	owner := v.Args[0].Type
	if call := sdk.CallOf(owner); call != nil {
		return call.ID != v.Text && sdk.NamesCallID(call.ID) && (sdk.Of(owner.Pkg) != nil || sdk.MarksOf(owner)["call_id"] != "")
	}
	return sdk.IsReply(owner)
}

func (c *keyChecker) checkID(r *toolcode.Result, id *ir.Value) Mistake {
	if c.isShared(id) {
		return 0
	}
	switch {
	case c.always(id, c.isNameBesideID):
		return NameForID
	case c.always(id, isOtherID), c.isFirstCalls(r, id), c.isResultsMember(id):
		return OtherID
	case (c.always(id, c.isMadeUp) || c.isDecorated(id)) && c.hasIDInHand(r) && !c.makesCall(r.At.Func()):
		return OtherID
	}
	return 0
}

// isNameBesideID reports whether v reads the name of a call that has an id of its own.
func (c *keyChecker) isNameBesideID(v *ir.Value) bool {
	if c.PartRead(v) != toolcode.CallName {
		return false
	}
	call := v.Args[0].Bare()
	if call.Op == ir.OpField && c.CallOf(call.Args[0].Type) != nil && call.Text == "Function" {
		call = call.Args[0]
	}
	described := c.CallOf(call.Type)
	return described != nil && described.ID != "" && !isKnownByName(call.Type)
}

// isFirstCalls reports whether a loop over calls gives each result the id of a fixed one.
func (c *keyChecker) isFirstCalls(r *toolcode.Result, id *ir.Value) bool {
	call := turns.Holder(toolcode.Unwrapped(id))
	if call.Op != ir.OpIndex || call.Args[1].Op != ir.OpConst || !c.IsCall(call) {
		return false
	}
	for loop := r.At.Block.Loop; loop != nil; loop = loop.Parent {
		if loop.Over != nil && turns.SameExpr(loop.Over, call.Args[0]) {
			return true
		}
	}
	return false
}

// isResultsMember reports whether an id is read, from a block that is a call, in the member that only results have.
func (c *keyChecker) isResultsMember(id *ir.Value) bool {
	if id = toolcode.Unwrapped(id); !c.ReadsResultID(id) || c.CallOf(id.Args[0].Type) == nil {
		return false
	}
	for g := range id.Block.NearGuards {
		if x, y, equal := g.Comparison(); equal && y.Op == ir.OpConst && sdk.IsCallTag(y.Text) && turns.SameExpr(turns.Holder(x), turns.Holder(id)) {
			return !c.makesCall(id.Func()) && sdk.Of(id.Args[0].Type.Pkg) != nil
		}
	}
	return false
}

// isDecorated reports whether an id is a call's with some text added.
func (c *keyChecker) isDecorated(id *ir.Value) bool {
	id = toolcode.Unwrapped(id)
	return id.Op == ir.OpBinary && slices.ContainsFunc(id.Args, c.IsCallID) && slices.ContainsFunc(id.Args, func(v *ir.Value) bool { return v.Op == ir.OpConst && v.Text != "" })
}

// isMadeUp reports whether an origin is one that the model cannot have chosen.
func (c *keyChecker) isMadeUp(v *ir.Value) bool {
	if v.Op == ir.OpConst {
		return v.Text != ""
	}
	if v.Op != ir.OpCall && v.Op != ir.OpBinary || v.Op == ir.OpCall && !sdk.MakesID(v.Callee) {
		return false
	}
	for input := range c.Inputs(v, turns.IsElement) {
		switch {
		case input.Type.Kind != ir.String && input.Type.Kind != ir.Any, c.PartRead(input) == toolcode.CallName:
		case input.Op == ir.OpConst, input.Op == ir.OpBinary, input.Op == ir.OpMention, input.Op == ir.OpCall && sdk.MakesID(input.Callee):
		default:
			return false
		}
	}
	return true
}

// isShared reports whether the function gives a call the same id, so that the two match whatever it is.
func (c *keyChecker) isShared(id *ir.Value) bool {
	return slices.ContainsFunc(c.givenIDs(id.Func()), func(given *ir.Value) bool { return turns.SameExpr(given, id) })
}

// isOtherName reports whether a result's name cannot be that of its call.
func (c *keyChecker) isOtherName(r *toolcode.Result, name *ir.Value) bool {
	inHand := c.callInHand(r) != nil
	text, isConst := toolcode.Unwrapped(name).Const()
	if !isConst {
		return c.always(name, c.isID) && !c.spellings().namesAsIDs && (c.Complete() || inHand)
	}
	for g := range r.At.Block.NearGuards {
		if x, y, equal := g.Comparison(); equal && y.Op == ir.OpConst && c.PartRead(x) == toolcode.CallName {
			return y.Text != text
		}
	}
	// A name that is written nowhere else is no tool's.
	return c.Complete() && c.spellings().count[text] == 1 && (inHand || r.At.Block.Loop != nil)
}

package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

// UntestedNotFounds returns the texts that call whatever error an operation returns "not found".
func (a *Analysis) UntestedNotFounds() []Text {
	var texts []Text
	add := func(n *flow.Node) {
		if v := n.Value; v.Op == ir.OpConst && v.Type.Kind == ir.String && words.ClaimsNotFound(v.Text) && a.followsUntestedError(v) {
			texts = append(texts, Text{v, n})
		}
	}
	for n := range a.sentIn(a.Sinks) {
		add(n)
	}
	seen := flow.NodeSet{}
	for _, s := range a.Sinks {
		for n := range a.wording.From(s.Value).Reached(seen) {
			add(n)
		}
	}
	for _, err := range a.forwardedErrors() {
		for n := range a.wording.From(err).Reached(seen) {
			add(n)
		}
	}
	return texts
}

// followsUntestedError reports whether a text stands for whatever error an operation returns, and in its place.
func (a *Analysis) followsUntestedError(text *ir.Value) bool {
	path := a.pathTo(text.Block)
	if path == nil || path.Sort != OnError || path.Recognised || path.Tested || a.isSent(path.Err) ||
		slices.ContainsFunc(text.Uses, func(use *ir.Value) bool { return use.IsCall() && takesError(use) }) {
		return false
	}
	origin := a.CauseOf(path.Err).Worst()
	call, _ := path.Err.Producer()
	return origin.Class >= Unknown && (call == nil || call.Op != ir.OpCall || !sdk.TestsExistence(call.Callee))
}

package failure

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// visitWording follows a result to the alternatives of its whole text. It goes into content blocks,
// and through wrappers that add no information, but not into one item among many.
func (a *Analysis) visitWording(n *flow.Node) flow.Verdict {
	v := n.Value
	switch {
	case readsAnyEntry(v):
		return flow.Stop
	case !n.IsWhole() || n.IsEffect():
		return flow.GoOn
	case v.Op == ir.OpAppend && (v.Block.Loop != nil || !v.Args[0].IsNil() && v.Args[0].Op != ir.OpField),
		v.Op == ir.OpStore && (fillsOneOfSeveral(v) || a.fillsOtherMessage(v)):
		return flow.Stop
	case v.Op == ir.OpCall && a.visitSentCall(v) == flow.Stop:
		return flow.Stop
	}
	if inner := a.soleContent(v); inner != nil {
		a.wording.Follow(n, inner)
	}
	return flow.GoOn
}

// readsAnyEntry reports whether v is taken from a store of untyped values by a key that varies,
// so that there is no telling which of them it is.
func readsAnyEntry(v *ir.Value) bool {
	return v != nil && v.Op == ir.OpIndex && v.Args[0].Type.Kind == ir.Map && v.Type.Kind == ir.Any && v.Key() == ""
}

func fillsOneOfSeveral(store *ir.Value) bool {
	list := store.Args[0]
	return list.Type.Kind == ir.Slice && (store.Subscript() != nil || len(list.Elements()) > 1)
}

// soleContent returns the one part of a block, error or phrase that says anything, or nil.
func (a *Analysis) soleContent(v *ir.Value) *ir.Value {
	var parts []*ir.Value
	switch {
	case v.Op == ir.OpNew && (v.Type.Kind == ir.Struct || v.Type.Kind == ir.Map):
		for store := range v.Stores {
			if store.Key() == "" {
				return nil // a table of items
			}
			if !strings.EqualFold(store.Key(), "type") && store.Args[1].Type.Kind != ir.Bool {
				parts = append(parts, store.Args[1])
			}
		}
	case v.Op == ir.OpBinary && v.Type.Kind == ir.String:
		parts = v.Args
	case v.Op == ir.OpCall && a.Target(v) == nil && !toolcode.DoesWork(v) && (v.Callee.Pkg == "fmt" || flow.MakesError(v.Callee) || v.Callee.Name == "Error" || sdk.Of(v.Callee.Pkg) != nil):
		parts = v.Operands()
	}
	if len(parts) > 1 {
		parts = slices.DeleteFunc(slices.Clone(parts), func(part *ir.Value) bool {
			text, isConst := part.Const()
			return isConst && words.IsFiller(text)
		})
		if len(parts) == 0 {
			return longestConstant(v)
		}
	}
	if len(parts) != 1 || v.Op == ir.OpCall && len(v.Operands()) > 1 && !parts[0].Type.IsError && parts[0].Type.Kind != ir.String {
		return nil
	}
	return parts[0]
}

func longestConstant(v *ir.Value) *ir.Value {
	parts := v.Operands()
	for store := range v.Stores {
		parts = append(parts, store.Args[1])
	}
	var longest *ir.Value
	for _, part := range parts {
		if part = part.Bare(); part.Op == ir.OpConst && part.Type.Kind == ir.String && (longest == nil || len(part.Text) > len(longest.Text)) {
			longest = part
		}
	}
	return longest
}

// isFailureText reports whether n is a text made for a failure that does not travel with an error or flag of its own.
func (a *Analysis) isFailureText(n *flow.Node) bool {
	v := n.Value
	makes := v.Op == ir.OpConst || v.Op == ir.OpCall && a.Target(v) == nil || v.Op == ir.OpNew && v.Is(ir.Literal) && !v.Is(ir.Packed) ||
		v.Op == ir.OpBinary && v.Args[0].Op == ir.OpConst
	if !makes || !n.IsWhole() || v.Type.IsError || v.Type.IsScalar() || v.IsConst("") || a.withinError(n) {
		return false
	}
	path := a.pathTo(v.Block)
	if path == nil || a.isEncodingFailure(path) || slices.ContainsFunc(v.Uses, a.returnsWithVerdict) {
		return false
	}
	return (words.SaysFailed(a.phraseOf(v).text) || path.Err != nil && a.dependsOn(v, path.Err)) && a.tellsOfFailure(path, v)
}

// withinError reports whether the trace came to n through an error, whose printing is the text to judge.
func (a *Analysis) withinError(n *flow.Node) bool {
	return slices.ContainsFunc(n.Way(), func(at *flow.Node) bool { return at.Value.Type.IsError })
}

// returnsWithVerdict reports whether use is a return that also tells its caller of the failure.
func (a *Analysis) returnsWithVerdict(use *ir.Value) bool {
	return use.Op == ir.OpReturn && a.ReturnsError(use)
}

// failureIn returns the way by which the text of a failure can become the whole of a result's text, from where it is made; or nil.
func (a *Analysis) failureIn(r *toolcode.Result) []*ir.Value {
	for _, text := range r.Texts {
		if root := a.wording.From(text); a.failing.Best(root) != nil {
			return flow.ValuesOf(a.failing.WayTo(root))
		}
	}
	return nil
}

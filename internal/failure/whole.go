package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A Text is a constant that the model reads.
type Text struct {
	Value *ir.Value
	node  *flow.Node
}

// Way returns the values through which the text passes to the result.
func (t Text) Way() []*ir.Value { return flow.ValuesOf(t.node.Way()) }

// WholeTexts returns the constants that are all that the model learns of some failure.
func (a *Analysis) WholeTexts() []Text {
	var roots []*flow.Node
	flagged, unflagged := map[*ir.Value]bool{}, map[*ir.Value]bool{}
	for _, s := range a.Sinks {
		if r := a.ResultAt(s.At); r == nil || a.saysOnly(r, s.Value) {
			roots = append(roots, a.wording.Start(s.Value, flow.Held, false))
			flagged[s.Value] = r != nil && r.Flag() >= toolcode.FlagOn
			unflagged[s.Value] = r != nil && r.Flag() == toolcode.FlagOff && len(r.IDs) > 0
		}
	}
	for _, err := range a.forwardedErrors() {
		roots = append(roots, a.wording.Start(err, flow.Held, false))
	}
	a.wording.Finish()
	var texts []Text
	seen := flow.NodeSet{}
	for _, root := range roots {
		for n := range root.Reached(seen) {
			v := n.Value
			if v.Op != ir.OpConst || v.Type.Kind != ir.String || !n.IsWhole() || !words.IsStockFailure(v.Text) && !words.NamesOnlyStep(v.Text) {
				continue
			}
			// A word or two may be the answer, such as the state of a job.
			isFailure := len(words.Split(v.Text)) > 2 || flagged[root.Value] || a.pathTo(v.Block) != nil || a.withinError(n) || isUnderErrorKey(v)
			// A stand-in for a lost result is sent unflagged, and has no cause to name.
			standsIn := unflagged[root.Value] && root.Value.Func() == v.Func() && a.pathTo(v.Block) == nil
			text := Text{v, n}
			if isFailure && !standsIn && !a.isLastResort(v) && !a.isFormat(v) && !a.isKeptWithMore(v) && !slices.ContainsFunc(text.Way(), a.isPassedWithMore) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// forwardedErrors returns what handlers return to the libraries that send errors as results.
func (a *Analysis) forwardedErrors() []*ir.Value {
	var errs []*ir.Value
	for _, h := range a.Handlers {
		if h.Row.Fate == sdk.Sent {
			errs = append(errs, errorsOf(h.Func)...)
		}
	}
	return errs
}

func isUnderErrorKey(text *ir.Value) bool {
	return slices.ContainsFunc(text.Uses, func(use *ir.Value) bool { return use.Op == ir.OpStore && words.BeginsWithFailure(use.Key()) })
}

// isFormat reports whether a text is given operands by the project's own helper.
func (a *Analysis) isFormat(text *ir.Value) bool {
	return len(flow.Verbs(text.Text)) > 0 && slices.ContainsFunc(text.Uses, func(use *ir.Value) bool { return a.Target(use) != nil })
}

// isSent reports whether v, or the error that it is, shows in some result.
func (a *Analysis) isSent(v *ir.Value) bool {
	if a.sentValues == nil {
		a.sentValues = map[*ir.Value]bool{}
		for n := range a.sentIn(a.Sinks) {
			a.sentValues[n.Value.Bare()] = true
		}
	}
	return a.sentValues[v]
}

// isPassedWithMore reports whether a text is handed to a helper together with something else that the helper sends.
func (a *Analysis) isPassedWithMore(text *ir.Value) bool {
	return text.Type.Kind == ir.String && slices.ContainsFunc(text.Uses, func(call *ir.Value) bool {
		helper := a.Target(call)
		if helper == nil {
			return false
		}
		for i, arg := range call.Args {
			says := arg != text && !arg.IsNil() && !a.isEmpty(arg) && (!arg.Is(ir.Packed) || len(arg.Elements()) > 0)
			if says && a.isSent(helper.Params[i]) {
				return true
			}
		}
		return false
	})
}

// isKeptWithMore reports whether a text is returned beside an error or another text, or is the status in a record
// that also holds one. Whoever reads it has the other to tell the cause.
func (a *Analysis) isKeptWithMore(text *ir.Value) bool {
	says := func(v *ir.Value) bool {
		return v != text && (v.Type.IsError || v.Type.Kind == ir.String) && !v.IsNil() && !a.isEmpty(v)
	}
	return slices.ContainsFunc(text.Uses, func(use *ir.Value) bool {
		if use.Op == ir.OpStore && words.IsCategoryMember(use.Key()) {
			for store := range use.Args[0].Stores {
				if says(store.Args[1]) {
					return true
				}
			}
		}
		return use.Op == ir.OpReturn && slices.ContainsFunc(use.Args, says)
	})
}

// isLastResort reports whether a text stands in only when there is nothing better to say.
func (a *Analysis) isLastResort(text *ir.Value) bool {
	if path := a.pathTo(text.Block); a.isEncodingFailure(path) || isDefault(text, path != nil) {
		return true
	}
	if len(text.Block.Preds) != 1 {
		return false
	}
	x, y, equal := text.Block.Preds[0].Edge(text.Block).Comparison()
	switch {
	case !equal:
		return false
	case y.Op == ir.OpNil:
		return x.Type.IsError
	case y.IsConst("") && x.Op == ir.OpField && errorFields.In(x.Text):
		return true // no cause was recorded
	}
	// The variable that was found empty is the one that the text fills.
	return y.IsConst("") && slices.ContainsFunc(x.Uses, func(use *ir.Value) bool {
		return use.Op == ir.OpPhi && slices.Contains(use.Args, text) || use.Op == ir.OpBinary && use.Type.Kind == ir.String
	})
}

// isDefault reports whether a text is what a variable starts with, or a function ends with, unless it finds something variable to say.
func isDefault(text *ir.Value, onFailure bool) bool {
	varies := func(v *ir.Value) bool { return v.Bare().Op != ir.OpConst }
	return slices.ContainsFunc(text.Uses, func(use *ir.Value) bool {
		switch {
		case use.Op == ir.OpReturn && len(use.Args) == 1 && !onFailure:
			return slices.ContainsFunc(use.Func().Returns, func(other *ir.Value) bool { return varies(other.Args[0]) })
		case use.Op == ir.OpPhi && text.Block.Dominates(use.Block):
			err, isNil := use.Block.Preds[slices.Index(use.Args, text)].Edge(use.Block).NilTest()
			keptForError := err != nil && err.Type.IsError && !isNil
			return !keptForError && slices.ContainsFunc(use.Args, varies)
		}
		return false
	})
}

// saysOnly reports whether text is all that a result tells.
func (a *Analysis) saysOnly(r *toolcode.Result, text *ir.Value) bool {
	others := slices.ContainsFunc(r.Texts, func(other *ir.Value) bool {
		return other != text && !other.IsNil() && (!other.Is(ir.Packed) || len(other.Elements()) > 0) &&
			(r.At.Op != ir.OpNew || other.Block == text.Block)
	})
	for store := range r.At.Stores {
		others = others || r.Own && words.IsCategoryMember(store.Key())
	}
	return !others
}

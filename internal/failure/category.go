package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/words"
)

// markIfCategorised marks what a call, concatenation or store puts beside a category.
func (a *Analysis) markIfCategorised(v *ir.Value) flow.Verdict {
	var beside []*ir.Value
	switch v.Op {
	case ir.OpCall, ir.OpCallValue:
		if a.Target(v) != nil && v.ErrorOf() != nil && !takesError(v) {
			return flow.GoOn // an operation's arguments are not part of its error
		}
		beside = v.Operands()
	case ir.OpBinary:
		beside = v.Args
		for range 8 { // far enough to the left for any one sentence
			if left := beside[0]; left.Op == ir.OpBinary {
				beside = slices.Concat(left.Args, beside[1:])
			}
		}
	case ir.OpStore:
		if v.Key() != "" && a.hasCategoryMember(v.Args[0], v) {
			return flow.Mark
		}
	}
	if slices.ContainsFunc(beside, a.isCategory) {
		return flow.Mark
	}
	return flow.GoOn
}

func takesError(call *ir.Value) bool {
	return slices.ContainsFunc(call.Operands(), func(arg *ir.Value) bool { return arg.Type.IsError })
}

// hasCategoryMember reports whether a struct or map is given a category other than by the store except.
func (a *Analysis) hasCategoryMember(object, except *ir.Value) bool {
	const nearby = 32 // a larger map is a table, whose entries say nothing of one another
	if len(object.Uses) > nearby {
		return false
	}
	for store := range object.Stores {
		if store != except && words.Exit.In(store.Key()) {
			return true
		}
		if store == except || !store.Block.Dominates(except.Block) {
			continue
		}
		_, isConst := store.Args[1].Const()
		if a.isCategory(store.Args[1]) || !isConst && words.IsCategoryMember(store.Key()) && store.Args[1].Type.Kind == ir.String {
			return true
		}
	}
	return false
}

// isCategory reports whether v tells the class of a failure, by its words, name or type.
// A text that is chosen at run time does if it is always a constant, and one of those spells a category.
func (a *Analysis) isCategory(v *ir.Value) bool {
	switch v = v.Bare(); {
	case v.Op == ir.OpConst:
		return spellsCategory(v)
	case v.Op == ir.OpGlobal && v.Type.IsError:
		_, name := v.Global()
		return words.NamesCategory(name)
	case v.Type.Kind != ir.String && v.Type.Kind != ir.Number:
		return false
	case a.Owns(v.Type.Pkg) && words.IsCategoryMember(v.Type.Name):
		return true
	case v.Type.Kind != ir.String || v.Op != ir.OpPhi && (!v.IsCall() || !takesError(v)):
		return false
	}
	best := a.spelling.Best(a.Identity.From(v))
	return best != nil && best.Value.Op == ir.OpConst
}

// spellsCategory reports whether v is a constant text that tells the class of a failure.
func spellsCategory(v *ir.Value) bool {
	return v.Op == ir.OpConst && v.Type.Kind == ir.String && words.TellsCategory(v.Text)
}

// mentionsCategory reports whether some constant in fn spells a category.
func mentionsCategory(fn *ir.Func) bool {
	for v := range fn.Values {
		if spellsCategory(v) {
			return true
		}
	}
	return false
}

// rankSpelling ranks the ends of a text: one that is no constant outweighs a category.
func rankSpelling(n *flow.Node) int {
	switch {
	case !n.IsEnd():
		return 0
	case n.Value.Op != ir.OpConst:
		return 2
	}
	return rankIf(spellsCategory(n.Value))
}

// wordsCategories reports whether fn does nothing but word errors, and knows of categories.
func (a *Analysis) wordsCategories(fn *ir.Func) bool {
	is, known := a.wordsmiths[fn]
	if !known {
		is = len(fn.Results) == 1 && !flow.IsDispatcher(fn) &&
			!slices.ContainsFunc(fn.Returns, func(ret *ir.Value) bool { return !a.ReturnsError(ret) }) && mentionsCategory(fn)
		a.wordsmiths[fn] = is
	}
	return is
}

// hasCategory reports whether one of the project's error types tells the class of its failure.
func (a *Analysis) hasCategory(t *ir.Type) bool {
	if words.NamesCategory(t.Name) || slices.ContainsFunc(t.Fields, func(f ir.Field) bool {
		return words.IsCategoryMember(f.Name) || words.IsCategoryMember(f.Of) || f.Name == "Type"
	}) {
		return true
	}
	method := a.Method(t, "Error")
	return method != nil && mentionsCategory(method)
}

package failure

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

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

// isCategory reports whether v always names a class of failure.
func (a *Analysis) isCategory(v *ir.Value) bool {
	switch v = v.Bare(); {
	case v.Op == ir.OpConst:
		return v.Type.Kind == ir.String && (words.NamesCategory(v.Text) || words.Exit.In(v.Text) || statusCode.MatchString(v.Text) || isUnreadable(v.Text))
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

// rankSpelling ranks the ends of a text: one that is no constant outweighs a category.
func rankSpelling(n *flow.Node) int {
	switch {
	case !n.IsEnd():
		return 0
	case n.Value.Op != ir.OpConst:
		return 2
	}
	return rankIf(words.NamesCategory(n.Value.Text))
}

// statusCode matches a format that prints an HTTP status, which tells the class of a failure as well as a word does.
var statusCode = regexp.MustCompile(`(?i)\b(http|status|status code):? %d`)

// isUnreadable reports whether a text is in a language whose categories toolvet does not know, so that it may hold one.
func isUnreadable(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
}

// wordsCategories reports whether fn does nothing but word errors, and knows of categories.
func (a *Analysis) wordsCategories(fn *ir.Func) bool {
	is, known := a.wordsmiths[fn]
	if !known {
		is = a.onlyWordsCategories(fn)
		a.wordsmiths[fn] = is
	}
	return is
}

func (a *Analysis) onlyWordsCategories(fn *ir.Func) bool {
	if len(fn.Results) != 1 || fn.File == nil || slices.ContainsFunc(fn.Returns, func(ret *ir.Value) bool { return !a.ReturnsError(ret) }) {
		return false
	}
	for v := range fn.Values {
		if v.Op == ir.OpConst && a.isCategory(v) {
			return true
		}
	}
	return false
}

package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

// categorise sends an error through toolerr where it becomes text, or where a handler returns it.
func (r *rewrite) categorise(at inspector.Cursor, wording finding.Wording) bool {
	if r.inTextMethod(at) {
		return false // logs and Go callers read that text too
	}
	operand, ok := at.Node().(ast.Expr)
	if ret, err := r.returnedError(at); ret != nil {
		if err == nil {
			return r.categoriseResults(at, wording)
		}
		inner, words := r.unwrap(err)
		r.convert(err, inner, r.wordingOf(inner, wording), asError, words)
		return true
	}
	if !ok {
		return false
	}

	if r.calls(at.Parent().Node(), "fmt.Errorf") || r.calls(operand, "errors.New") {
		return false // still an error, which Go code may be waiting for
	}

	whole, p, ok := r.phraseAround(at)
	if r.isInspected(whole) {
		return false
	}
	if ok && r.categorisePhrase(whole, p, operand, wording) {
		return true
	}
	if quotedVerb.MatchString(cmp.Or(p.format, r.formatBefore(at))) {
		return false // JSON would not survive inside hand-written quotes
	}
	err, to := r.errorIn(operand), asText
	if err == operand && !r.isFormatted(at) {
		to = asError
	}
	r.convert(operand, err, r.wordingOf(err, wording), to, phrase{})
	return true
}

// categoriseResults handles a return that has no operand for its error alone.
func (r *rewrite) categoriseResults(at inspector.Cursor, wording finding.Wording) bool {
	ret, ok := r.spreadReturn(at)
	if ok {
		open, closing := r.conversion(errorType, wording, asError, phrase{})
		ret.write("", open+ret.err+closing)
	}
	return ok
}

// categorisePhrase replaces "words: " + err with JSON that has the words in its message.
func (r *rewrite) categorisePhrase(whole inspector.Cursor, p phrase, operand ast.Expr, wording finding.Wording) bool {
	if wording == finding.Recovered {
		if short := r.withoutStack(p); len(short.args) < len(p.args) {
			if p = short; operand.Pos() > p.args[len(p.args)-1].Pos() {
				operand = p.args[len(p.args)-1]
			}
		}
	}
	words, ok := r.lead(p)
	node := whole.Node()
	if !ok || p.args[len(p.args)-1] != operand || r.hasComment(node.Pos(), node.End()) || r.isPrefixTested(p.format) {
		return false
	}
	err := r.errorIn(operand)
	if fn := r.callee(node); fn != nil && embedders[key(fn)].plain != "" {
		open, closing := r.conversion(r.info.TypeOf(err), wording, asText, words)
		r.keepOnly(node, err, r.member(fn.Pkg(), embedders[key(fn)].plain)+"("+open, closing+")")
		return true
	}
	r.convert(node, err, wording, asText, words)
	return true
}

// phraseAround returns the text that the operand is a part of, or failing that the operand.
func (r *rewrite) phraseAround(operand inspector.Cursor) (inspector.Cursor, phrase, bool) {
	whole := operand
	for {
		sum, ok := whole.Parent().Node().(*ast.BinaryExpr)
		if !ok || sum.Op != token.ADD {
			break
		}
		whole = whole.Parent()
	}
	if whole != operand {
		return whole, r.concatenation(whole.Node().(ast.Expr)), true
	}
	if operand.ParentEdgeKind() != edge.CallExpr_Args {
		return operand, phrase{}, false
	}
	call := operand.Parent().Node().(*ast.CallExpr)
	var embeds embedder
	if fn := r.callee(call); fn != nil {
		embeds = embedders[key(fn)]
	}
	switch {
	case embeds.printf, r.calls(call, "fmt.Sprintf"):
		p, ok := r.phraseOf(call)
		return operand.Parent(), p, ok
	case embeds.plain != "":
		p := r.concatenation(call.Args[0])
		return operand.Parent(), phrase{p.format + ": %v", append(p.args, call.Args[1])}, true
	case r.calls(call, "fmt.Sprint"):
		return operand.Parent(), phrase{"%v", call.Args}, len(call.Args) == 1 && isQualified(call)
	}
	return operand, phrase{}, false
}

// formatBefore returns the constant text, if any, that a call is given before the operand.
func (r *rewrite) formatBefore(operand inspector.Cursor) string {
	if operand.ParentEdgeKind() == edge.CallExpr_Args {
		for _, arg := range operand.Parent().Node().(*ast.CallExpr).Args[:operand.ParentEdgeIndex()] {
			if text, _ := r.constantString(arg); strings.Contains(text, "%") {
				return text
			}
		}
	}
	return ""
}

// isFormatted reports whether the place where an error stands could hold a string instead.
func (r *rewrite) isFormatted(at inspector.Cursor) bool {
	call, ok := at.Parent().Node().(*ast.CallExpr)
	if !ok {
		return !isError(r.typeAt(at))
	}
	sig, ok := r.info.TypeOf(call.Fun).Underlying().(*types.Signature)
	if !ok || !sig.Variadic() || at.ParentEdgeIndex() < sig.Params().Len()-1 {
		return !isError(r.typeAt(at))
	}
	rest, ok := sig.Params().At(sig.Params().Len() - 1).Type().(*types.Slice)
	return ok && types.AssignableTo(types.Typ[types.String], rest.Elem())
}

func (r *rewrite) inTextMethod(at inspector.Cursor) bool {
	fn, _ := r.function(at)
	decl, ok := fn.Node().(*ast.FuncDecl)
	return ok && decl.Recv != nil && (decl.Name.Name == "Error" || decl.Name.Name == "String") && decl.Type.Params.NumFields() == 0
}

var stringTests = []string{"strings.Contains", "strings.HasPrefix", "strings.HasSuffix", "strings.EqualFold", "strings.CutPrefix"}

// isInspected reports whether text goes into a variable whose words the function then tests.
func (r *rewrite) isInspected(text inspector.Cursor) bool {
	if text.ParentEdgeKind() != edge.AssignStmt_Rhs {
		return false
	}
	v := r.variable(text.Parent().Node().(*ast.AssignStmt).Lhs[text.ParentEdgeIndex()])
	fn, _ := r.function(text)
	return v != nil && contains(fn.Node(), func(n ast.Node) bool {
		if n.Pos() < text.Node().End() {
			return false
		}
		if test, ok := n.(*ast.BinaryExpr); ok && (test.Op == token.EQL || test.Op == token.NEQ) {
			words, _ := r.constantString(test.Y)
			return words != "" && r.variable(test.X) == v
		}
		return r.calls(n, stringTests...) && r.mentions(n, v)
	})
}

// isPrefixTested reports whether the package recognises text by the words that format starts with.
func (r *rewrite) isPrefixTested(format string) bool {
	return slices.ContainsFunc(r.pkg.Files, func(file *ast.File) bool {
		return contains(file, func(n ast.Node) bool {
			if !r.calls(n, "strings.HasPrefix", "strings.CutPrefix") {
				return false
			}
			args := n.(*ast.CallExpr).Args
			prefix, _ := r.constantString(args[len(args)-1])
			return len(prefix) > 2 && strings.HasPrefix(format, prefix)
		})
	})
}

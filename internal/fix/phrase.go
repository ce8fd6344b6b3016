package fix

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// A phrase is text built from a format and operands, by a formatting call or by concatenation.
type phrase struct {
	format string
	args   []ast.Expr
}

// phraseOf reads the arguments of a call like Sprintf.
func (r *rewrite) phraseOf(call *ast.CallExpr) (phrase, bool) {
	format, ok := r.constantString(call.Args[0])
	_, written := call.Args[0].(*ast.BasicLit) // a named constant must not lose its use
	return phrase{format, call.Args[1:]}, ok && written && isQualified(call) && !call.Ellipsis.IsValid() && !indirectVerb.MatchString(format)
}

// isQualified reports whether a call names its package. Only then is it clear when an import loses its last use.
func isQualified(call *ast.CallExpr) bool { return calleeName(call) != call.Fun }

// concatenation reads strings joined by +.
func (r *rewrite) concatenation(e ast.Expr) phrase {
	var p phrase
	for _, part := range operands(e, token.ADD) {
		if _, written := part.(*ast.BasicLit); written {
			text, _ := r.constantString(part)
			p.format += strings.ReplaceAll(text, "%", "%%")
		} else {
			p.format, p.args = p.format+"%s", append(p.args, part)
		}
	}
	return p
}

var (
	indirectVerb = regexp.MustCompile(`%[-+# \d.]*[\[*]`)
	// lastVerb captures the words before a verb that ends a one-line format.
	lastVerb = regexp.MustCompile(`^(|[^\n{]*?[^\n{%])[\s:;,=-]*(?:%\+?[vsqw]|'%[vsw]'|\(%[vsw]\))\.?$`)
	// stackVerb matches the end of a format from the line that holds a stack trace.
	stackVerb = regexp.MustCompile(`(?i)[\s,;]*(stack( ?trace)?:?\s*)?%[sv]\s*$`)
	// errorObject matches a hand-written {"error": "…"}, and captures the format between the quotes.
	errorObject = regexp.MustCompile(`^\{\s*"error":\s*(?:"([^"\\]*)"|(%q))\s*\}$`)
	// quotedVerb matches hand-written JSON that has a verb inside a string.
	quotedVerb = regexp.MustCompile(`^[\s[]*\{[^"]*(?:"(?:\\.|[^"\\])*"[^"]*)*"(?:\\.|[^"\\])*%\+?[sv]`)
	stockWords = regexp.MustCompile(`(?i)^(err|error|failed|panic|tool error)?$`)
)

// lead returns the words that introduce the phrase's last operand,
// if it ends with that operand and no other operand is an error.
func (r *rewrite) lead(p phrase) (phrase, bool) {
	if object := errorObject.FindStringSubmatch(p.format); object != nil {
		p.format = object[1] + object[2]
	}
	match := lastVerb.FindStringSubmatch(p.format)
	if match == nil || len(p.args) == 0 {
		return phrase{}, false
	}
	words := phrase{strings.TrimRight(match[1], " :;,=-"), p.args[:len(p.args)-1]}
	if stockWords.MatchString(words.format) {
		words.format = ""
	}
	return words, !slices.ContainsFunc(words.args, func(arg ast.Expr) bool {
		return contains(arg, func(n ast.Node) bool {
			e, ok := n.(ast.Expr)
			return ok && isError(r.info.TypeOf(e)) && !r.info.Types[e].IsNil()
		})
	})
}

// withoutStack drops a stack trace from the end of a phrase; toolerr.Panic logs one.
func (r *rewrite) withoutStack(p phrase) phrase {
	last := len(p.args) - 1
	if last > 0 && stackVerb.MatchString(p.format) && contains(p.args[last], func(n ast.Node) bool { return r.calls(n, "runtime/debug.Stack") }) {
		return phrase{stackVerb.ReplaceAllString(p.format, ""), p.args[:last]}
	}
	return p
}

// errorIn returns err if e is err.Error(), and otherwise e.
func (r *rewrite) errorIn(e ast.Expr) ast.Expr {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && len(call.Args) == 0 {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Error" && isError(r.info.TypeOf(method.X)) {
			return method.X
		}
	}
	return e
}

// unwrap splits fmt.Errorf("words: %w", err) into its words and err. Any other expression has no words.
func (r *rewrite) unwrap(e ast.Expr) (ast.Expr, phrase) {
	if !r.calls(e, "fmt.Errorf") || r.hasComment(e.Pos(), e.End()) {
		return e, phrase{}
	}
	if p, ok := r.phraseOf(e.(*ast.CallExpr)); ok {
		if words, ok := r.lead(p); ok {
			if err := r.errorIn(p.args[len(p.args)-1]); isError(r.info.TypeOf(err)) {
				return err, words
			}
		}
	}
	return e, phrase{}
}

package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/toolvet/toolvet/internal/finding"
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
	return phrase{format, call.Args[1:]}, ok && written && !call.Ellipsis.IsValid() && !indirectVerb.MatchString(format)
}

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
	// errorObject matches a hand-written {"error": "…"}.
	errorObject = regexp.MustCompile(`^\{\s*"error":\s*("%[sv]"|%q)\s*\}$`)
	stockWords  = regexp.MustCompile(`(?i)^(err|error|failed|panic|tool error)?$`)
)

// lead returns the words that introduce the phrase's last operand,
// if it ends with that operand and no other operand is an error.
func (r *rewrite) lead(p phrase) (phrase, bool) {
	if len(p.args) == 1 && errorObject.MatchString(p.format) {
		return phrase{}, true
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

// A form is what a rewrite turns an error into: toolerr's functions for it, without words and with.
type form struct{ bare, worded string }

var (
	asText  = form{"JSON", "JSONf"}
	asError = form{"From", "Wrap"}
)

// conversion returns the code to put around an error of type t so that it keeps what the model needs.
func (r *rewrite) conversion(t types.Type, wording finding.Wording, to form, words phrase) (open, closing string) {
	switch {
	case !isError(t) && wording == finding.Recovered && types.IsInterface(t):
		open = r.toolerr("Panic(")
	case !isError(t):
		r.unspellable = true
	case wording == finding.Recovered, wording == finding.Decoding:
		open = r.toolerr("Mark(") + r.toolerr("Internal, ")
	case wording == finding.Arguments:
		open = r.toolerr("Invalid(")
	case wording == finding.Own:
		open = r.toolerr("Show(")
	case wording == finding.Mixed:
		open = r.toolerr("Explain(")
	}
	if open != "" {
		closing = ")"
	}
	switch {
	case words.format != "":
		closing += ", " + strconv.Quote(words.format)
		for _, arg := range words.args {
			closing += ", " + r.text(arg)
		}
		return r.toolerr(to.worded) + "(" + open, closing + ")"
	case to == asError && open != "":
		return open, closing
	}
	return r.toolerr(to.bare) + "(" + open, closing + ")"
}

// convert replaces whole, which contains err, with the conversion of err.
func (r *rewrite) convert(whole ast.Node, err ast.Expr, wording finding.Wording, to form, words phrase) {
	open, closing := r.conversion(r.info.TypeOf(err), wording, to, words)
	r.keepOnly(whole, err, open, closing)
}

// keepOnly replaces what lies in whole on either side of part.
func (r *rewrite) keepOnly(whole, part ast.Node, open, closing string) {
	r.replaceRange(whole.Pos(), part.Pos(), open)
	r.replaceRange(part.End(), whole.End(), closing)
}

// wordingOf adds the words of a call of fmt.Errorf that stays in the code to the wording of what it wraps.
func (r *rewrite) wordingOf(err ast.Expr, wrapped finding.Wording) finding.Wording {
	if r.calls(err, "fmt.Errorf") && (wrapped == finding.Foreign || wrapped == finding.Decoding) {
		return finding.Mixed
	}
	return wrapped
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

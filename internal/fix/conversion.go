package fix

import (
	"go/ast"
	"go/types"
	"strconv"

	"github.com/toolvet/toolvet/internal/finding"
)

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

// wordingOf adds the words of a call of fmt.Errorf that stays in the code to the wording of what it wraps.
func (r *rewrite) wordingOf(err ast.Expr, wrapped finding.Wording) finding.Wording {
	if r.calls(err, "fmt.Errorf") && (wrapped == finding.Foreign || wrapped == finding.Decoding) {
		return finding.Mixed
	}
	return wrapped
}

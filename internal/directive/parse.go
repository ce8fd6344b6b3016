// Package directive reads //toolvet: comments and applies them to findings.
package directive

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/toolvet/toolvet/internal/ir"
)

const prefix = "toolvet:"

// RuleNames lists the rules that a directive can name. A driver may hold only some of them.
var RuleNames = []string{
	"rawerror", "blindretry", "splitresults", "anydefault", "droppedresult", "errorflag",
	"vagueerror", "toolchoice", "turnorder", "handlererror", "uncheckedargs",
}

// Parse reads one comment, and reports whether it is meant as a directive.
// The result has no positions and no target yet.
func Parse(comment string) (ir.Directive, bool) {
	body, ok := strings.CutPrefix(comment, "//")
	body = strings.TrimLeft(body, " \t")
	if !ok || len(body) < len(prefix) || !strings.EqualFold(body[:len(prefix)], prefix) {
		return ir.Directive{}, false
	}
	body = body[len(prefix):]
	words := strings.Fields(withoutRemark(body))
	if len(words) == 0 {
		return malformed("the directive has no verb; use any, ignore, sanitizer or sink"), true
	}
	verb, words := strings.ToLower(words[0]), words[1:]
	switch verb {
	case "any":
		if !statesReason(words) {
			return malformed("toolvet:any has no effect without a reason; say why a tool call is mandatory here"), true
		}
		return ir.Directive{Verb: ir.VerbAny}, true
	case "ignore":
		return parseIgnore(words), true
	case "sanitizer":
		return ir.Directive{Verb: ir.VerbSanitizer}, true
	case "sink":
		d := ir.Directive{Verb: ir.VerbSink}
		if len(words) > 0 {
			d.Param = words[0]
		}
		return d, true
	}
	if strings.HasPrefix(body, " ") {
		return ir.Directive{}, false // prose such as "toolvet: a linter"
	}
	return malformed("toolvet:%s is not a directive; use any, ignore, sanitizer or sink", verb), true
}

func parseIgnore(words []string) ir.Directive {
	var list string
	for len(words) > 0 && (list == "" || strings.HasSuffix(list, ",") || strings.HasPrefix(words[0], ",")) {
		list, words = list+words[0], words[1:]
	}
	rules := strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' })
	unknown := slices.IndexFunc(rules, func(rule string) bool { return !slices.Contains(RuleNames, rule) })
	switch {
	case unknown >= 0:
		return malformed("toolvet:ignore has no effect, because there is no rule %q; the rules are %s", rules[unknown], strings.Join(RuleNames, ", "))
	case len(rules) == 0:
		return malformed("toolvet:ignore has no effect without a rule and a reason; write //toolvet:ignore RULE REASON")
	case !statesReason(words):
		return malformed("toolvet:ignore %s has no effect without a reason; say why the finding is acceptable", list)
	}
	return ir.Directive{Verb: ir.VerbIgnore, Rules: rules}
}

// withoutRemark cuts the text at a following comment, but not inside a URL.
func withoutRemark(text string) string {
	for i := range len(text) {
		if strings.HasPrefix(text[i:], "//") && (i == 0 || text[i-1] != ':') {
			return text[:i]
		}
	}
	return text
}

func statesReason(words []string) bool {
	return strings.ContainsFunc(strings.Join(words, ""), func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func malformed(format string, args ...any) ir.Directive {
	return ir.Directive{Verb: ir.Malformed, Defect: fmt.Sprintf(format, args...)}
}

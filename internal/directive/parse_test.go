package directive

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/ir"
)

var wellFormed = map[string]ir.Directive{
	"//toolvet:any one call is the whole answer":          {Verb: ir.VerbAny},
	"// Toolvet:ANY voilà\r":                              {Verb: ir.VerbAny},
	"//toolvet:any https://example.com/why":               {Verb: ir.VerbAny},
	"//toolvet:ignore rawerror local tool":                {Verb: ir.VerbIgnore, Rules: []string{"rawerror"}},
	"//\ttoolvet:ignore RawError, errorflag local // ok":  {Verb: ir.VerbIgnore, Rules: []string{"rawerror", "errorflag"}},
	"//toolvet:ignore rawerror ,errorflag ,turnorder why": {Verb: ir.VerbIgnore, Rules: []string{"rawerror", "errorflag", "turnorder"}},
	"//toolvet:sanitizer":                                 {Verb: ir.VerbSanitizer},
	"//toolvet:sink":                                      {Verb: ir.VerbSink},
	"//toolvet:sink Body // what the model reads":         {Verb: ir.VerbSink, Param: "Body"},
}

func TestParse(t *testing.T) {
	for comment, want := range wellFormed {
		if got, ok := Parse(comment); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("Parse(%q) = %+v, %t; want %+v", comment, got, ok, want)
		}
	}
}

func TestParseNamesTheDefect(t *testing.T) {
	for comment, defect := range map[string]string{
		"//toolvet:":                          "no verb",
		"//toolvet:allow rawerror why":        "toolvet:allow is not a directive",
		"//toolvet:any":                       "without a reason",
		"//toolvet:any --":                    "without a reason",
		"//toolvet:any // a remark":           "without a reason",
		"//toolvet:ignore":                    "without a rule",
		"//toolvet:ignore rawerror":           "without a reason",
		"//toolvet:ignore rawerror,rawer why": `no rule "rawer"`,
	} {
		if got, ok := Parse(comment); !ok || got.Verb != ir.Malformed || !strings.Contains(got.Defect, defect) {
			t.Errorf("Parse(%q) = %+v, %t; want the defect %q", comment, got, ok, defect)
		}
	}
}

func TestParseSkipsProse(t *testing.T) {
	for _, comment := range []string{"// toolvet: a linter", "// see toolvet:any", "/* toolvet:any why */", "//toolvet", "//"} {
		if got, ok := Parse(comment); ok {
			t.Errorf("Parse(%q) = %+v; want no directive", comment, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for comment := range wellFormed {
		f.Add(comment)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		d, ok := Parse(comment)
		if !ok {
			return
		}
		if (d.Verb == ir.Malformed) != (d.Defect != "") || (d.Verb == ir.VerbIgnore) != (len(d.Rules) > 0) {
			t.Errorf("%q gives the inconsistent %+v", comment, d)
		}
		if slices.ContainsFunc(d.Rules, func(rule string) bool { return !slices.Contains(RuleNames, rule) }) {
			t.Errorf("%q ignores an unknown rule: %v", comment, d.Rules)
		}
		if crlf, _ := Parse(comment + "\r"); !reflect.DeepEqual(crlf, d) {
			t.Errorf("%q gives %+v, but %+v with a carriage return", comment, d, crlf)
		}
	})
}

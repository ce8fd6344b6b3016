package fix

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/finding"
)

// These tests cover how edits are made. The rewrites of each rule are covered by /testdata/fixes.

const toolerrPath = "example.com/shop/internal/toolerr"

var std = importer.Default()

// marked returns the file in src, and a fix for each error between « and ».
func marked(t *testing.T, src string) (*File, []*Fix) {
	t.Helper()
	var places []finding.Location
	for strings.Contains(src, "«") {
		start := strings.Index(src, "«")
		src = strings.Replace(src, "«", "", 1)
		places = append(places, finding.Location{File: "a.go", Offset: start, EndOffset: strings.Index(src, "»")})
		src = strings.Replace(src, "»", "", 1)
	}
	pkg := Package{Fset: token.NewFileSet(), Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Implicits: map[ast.Node]types.Object{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	syntax, err := parser.ParseFile(pkg.Fset, "a.go", src, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	pkg.Files = []*ast.File{syntax}
	if pkg.Types, err = (&types.Config{Importer: std}).Check("example.com/shop", pkg.Fset, pkg.Files, pkg.Info); err != nil {
		t.Fatal(err)
	}
	file := pkg.File("a.go", []byte(src))
	var fixes []*Fix
	for _, place := range places {
		fixes = append(fixes, file.Fix(finding.Finding{Location: place, Repair: finding.Categorise{Wording: finding.Foreign}}, toolerrPath))
	}
	return file, fixes
}

var applyTests = map[string]struct{ before, after string }{
	"no imports": {
		"package shop // the shop\n\nfunc f(err error) string { return «err.Error()» }\n",
		"package shop // the shop\n\nimport \"$\"\n\nfunc f(err error) string { return toolerr.JSON(err) }\n",
	},
	"the only import goes": {
		"package shop\n\nimport \"fmt\"\n\nfunc f(err error) string { return fmt.Sprint(«err») }\n",
		"package shop\n\nimport \"$\"\n\nfunc f(err error) string { return toolerr.JSON(err) }\n",
	},
	"the last of a block goes": {
		"package shop\n\nimport (\n\t\"errors\" // stays\n\t\"fmt\"\n)\n\nvar s = fmt.Sprint(«errors.ErrUnsupported»)\n",
		"package shop\n\nimport (\n\t\"errors\" // stays\n\n\t\"$\"\n)\n\nvar s = toolerr.JSON(errors.ErrUnsupported)\n",
	},
	"the whole block goes": {
		"package shop\n\nimport (\n\tformat \"fmt\"\n)\n\nfunc f(err error) string { return format.Sprint(«err») }\n",
		"package shop\n\nimport (\n\t\"$\"\n)\n\nfunc f(err error) string { return toolerr.JSON(err) }\n",
	},
	"a name of the package is taken": {
		"package shop\n\nfunc toolerr(err error) string { return «err.Error()» }\n",
		"package shop\n\nimport toolerr2 \"$\"\n\nfunc toolerr(err error) string { return toolerr2.JSON(err) }\n",
	},
	"a dot import stays in use": {
		"package shop\n\nimport . \"fmt\"\n\nfunc f(err error) string { return Sprintf(\"no: %v\", «err») }\n",
		"package shop\n\nimport . \"fmt\"\nimport \"$\"\n\nfunc f(err error) string { return Sprintf(\"no: %v\", toolerr.JSON(err)) }\n",
	},
	"the file is formatted": {
		"package shop\n\nvar  n=1\n\nfunc f(err error) string {\n  return \"no: \"+«err.Error()»\n}\n",
		"package shop\n\nimport \"$\"\n\nvar n = 1\n\nfunc f(err error) string {\n\treturn toolerr.JSONf(err, \"no\")\n}\n",
	},
	"line comments": {
		"package shop\n\n//line other.go:90\nfunc f(err error) string { return «err.Error()» }\n",
		"package shop\n\nimport \"$\"\n\n//line other.go:90\nfunc f(err error) string { return toolerr.JSON(err) }\n",
	},
	"a prefix that the package tests": {
		"package shop\n\nimport \"strings\"\n\nfunc f(err error) bool { return strings.HasPrefix(\"Error: \"+«err.Error()», \"Error\") }\n",
		"package shop\n\nimport \"strings\"\nimport \"$\"\n\nfunc f(err error) bool { return strings.HasPrefix(\"Error: \"+toolerr.JSON(err), \"Error\") }\n",
	},
	"words stay text": {
		"package shop\n\nfunc f(err error) string { return `é \"5%\" \\ `+«err.Error()» }\n",
		"package shop\n\nimport \"$\"\n\nfunc f(err error) string { return toolerr.JSONf(err, \"é \\\"5%%\\\" \\\\\") }\n",
	},
}

func TestApply(t *testing.T) {
	for encoding, encode := range map[string]func(string) string{
		"LF":   func(s string) string { return s },
		"CRLF": func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"BOM":  func(s string) string { return "\uFEFF" + s },
	} {
		for name, test := range applyTests {
			t.Run(encoding+"/"+name, func(t *testing.T) {
				file, fixes := marked(t, encode(test.before))
				if got, want := string(file.Apply(fixes)), encode(strings.ReplaceAll(test.after, "$", toolerrPath)); got != want {
					t.Errorf("got\n%q, want\n%q", got, want)
				}
			})
		}
	}
}

func TestNoFix(t *testing.T) {
	for name, src := range map[string]string{
		"an Error method":    "package shop\ntype E struct{ err error }\nfunc (e E) Error() string { return «e.err.Error()» }\n",
		"a String method":    "package shop\ntype E struct{ err error }\nfunc (e E) String() string { return «e.err.Error()» }\n",
		"a list of errors":   "package shop\nimport \"fmt\"\nfunc f(errs []error) string { return fmt.Sprint(«errs») }\n",
		"a wrapped error":    "package shop\nimport \"fmt\"\nfunc f(err error) error { return fmt.Errorf(\"no: %w\", «err») }\n",
		"not an expression":  "package shop\nfunc f(err error) string { «return err.Error()» }\n",
		"part of expression": "package shop\nfunc f(err error) string { return «err.Err»or() }\n",
	} {
		if _, fixes := marked(t, src); fixes[0] != nil {
			t.Errorf("%s: got %+v", name, fixes[0])
		}
	}
}

// A driver may apply either suggestion alone, and must not be left with an unused or a missing import.
func TestSuggestBundlesFixesThatFreeAnImport(t *testing.T) {
	file, fixes := marked(t, `package shop

import "fmt"

func a(err error) string { return fmt.Sprint(«err») }
func b(err error) string { return fmt.Sprint(«err») }
func c(err error) string { return «err.Error()» }
`)
	for i, suggestions := range file.Suggest(fixes) {
		var edits []Edit
		for _, edit := range suggestions[0].TextEdits {
			edits = append(edits, Edit{file.offset(edit.Pos), file.offset(edit.End), string(edit.NewText)})
		}
		got := string(splice(file.content, edits))
		usesFmt := i == 2
		if strings.Contains(got, `"fmt"`) != usesFmt || strings.Contains(got, "fmt.") != usesFmt || !strings.Contains(got, toolerrPath) {
			t.Errorf("suggestion %d gives\n%s", i, got)
		}
	}
}

func TestCanImport(t *testing.T) {
	for _, test := range []struct {
		importer, imported string
		want               bool
	}{
		{"m", "m/internal/toolerr", true},
		{"m/a/b", "m/internal/toolerr", true},
		{"m/a", "other/toolerr", true},
		{"m/a", "m/b/internal/toolerr", false},
		{"m2", "m/internal/toolerr", false},
		{"m", "", false},
	} {
		if got := CanImport(test.importer, test.imported); got != test.want {
			t.Errorf("CanImport(%q, %q) = %t", test.importer, test.imported, got)
		}
	}
}

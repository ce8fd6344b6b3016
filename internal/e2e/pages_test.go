package e2e

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/harness"
)

// An example is a Go block of a rule's page: top-level declarations, without package clause or imports.
type example struct {
	rule, section string
	line          int // of the opening fence
	code          string
}

// file is where the example is checked. The blocks of one section make one package.
func (e example) file() string {
	return fmt.Sprintf("%s/%s/line%d.go", e.rule, strings.ReplaceAll(e.section, " ", ""), e.line)
}

var (
	sections       = []string{"Flagged", "Fixed", "Left alone"}
	headingOrBlock = regexp.MustCompile("(?m)^## (.*)$|^```go\n((?s).*?)^```$")
)

func examplesOf(rule, page string) []example {
	var (
		examples []example
		section  string
	)
	for _, at := range headingOrBlock.FindAllStringSubmatchIndex(page, -1) {
		if at[2] >= 0 {
			section = page[at[2]:at[3]]
		} else if slices.Contains(sections, section) {
			examples = append(examples, example{rule, section, 1 + strings.Count(page[:at[0]], "\n"), page[at[4]:at[5]]})
		}
	}
	return examples
}

// TestPageExamples checks that every block under Flagged draws its rule's finding, with -strict if need be,
// and that none under Fixed or Left alone does.
func TestPageExamples(t *testing.T) {
	dir := t.TempDir()
	harness.Current().Download(t)
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(string(harness.Current()), name))
		if err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(dir, name), string(data))
	}
	packages := importable(t)
	var examples []example
	for _, rule := range analyzers.Rules {
		own := examplesOf(rule.Name, strings.ReplaceAll(rule.Doc, "\r\n", "\n"))
		for _, section := range sections {
			if !slices.ContainsFunc(own, func(e example) bool { return e.section == section }) {
				t.Errorf("analyzers/%s/doc.md has no Go block under %q", rule.Name, "## "+section)
			}
		}
		examples = append(examples, own...)
	}
	for _, e := range examples {
		write(t, filepath.Join(dir, e.file()), complete(t, e, packages))
	}
	harness.Run(t, dir, []int{0}, "go", "list", "-deps", "./...")

	strict, usual := check(t, dir, "-strict"), check(t, dir)
	for _, e := range examples {
		drawn := func(f harness.Finding) bool { return f.File == e.file() && f.Rule == e.rule }
		if e.section == "Flagged" {
			if !slices.ContainsFunc(strict, drawn) {
				t.Errorf("analyzers/%s/doc.md:%d: the block draws no finding", e.rule, e.line)
			}
		} else if i := slices.IndexFunc(usual, drawn); i >= 0 {
			t.Errorf("analyzers/%s/doc.md:%d: unexpected %s: %s", e.rule, usual[i].Line, usual[i].Kind, usual[i].Message)
		}
	}
}

// importable maps the package names that examples may use to their paths.
func importable(t *testing.T) map[string]string {
	t.Helper()
	packages := map[string]string{}
	for std := range strings.FieldsSeq(string(harness.Run(t, ".", []int{0}, "go", "list", "std"))) {
		known, taken := packages[path.Base(std)]
		if !strings.Contains(std, "internal") && !strings.HasPrefix(std, "vendor/") && (!taken || len(std) < len(known)) {
			packages[path.Base(std)] = std
		}
	}
	maps.Copy(packages, map[string]string{
		"anthropic": "github.com/anthropics/anthropic-sdk-go",
		"openai":    "github.com/openai/openai-go/v3",
		"genai":     "google.golang.org/genai",
		"mcp":       "github.com/mark3labs/mcp-go/mcp",
		"client":    "github.com/mark3labs/mcp-go/client",
		"server":    "github.com/mark3labs/mcp-go/server",
	})
	return packages
}

// complete makes a file of e, whose lines have the numbers that they have on the page.
func complete(t *testing.T, e example, packages map[string]string) string {
	t.Helper()
	body := strings.Repeat("\n", e.line) + e.code
	file, err := parser.ParseFile(token.NewFileSet(), "analyzers/"+e.rule+"/doc.md", "package example;"+body, 0)
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string]bool{}
	for n := range ast.Preorder(file) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && name.Obj == nil && packages[name.Name] != "" {
				imports[fmt.Sprintf("import %q;", packages[name.Name])] = true
			}
		}
	}
	return "package example;" + strings.Join(slices.Sorted(maps.Keys(imports)), "") + body
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

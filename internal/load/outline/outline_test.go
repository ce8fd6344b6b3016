package outline

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/parser"
	goscanner "go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var samples = []string{
	"package p",
	"\uFEFFpackage p\r\n\r\nimport (\r\n\t\"a\"\r\n\t. \"b\"; _ `c`\r\n)\r\nfunc f() {\r\n}\r\n",
	"package\np;import\n\"a\";var a,\nb = 1.,\n2.\nvar c = a.\nB\nvar d = 0x1p-2; var é = 1.e3",
	"package p\nfunc f() struct{ a int } { return g(`}`, \"}\\\"\", '}', '\\'') /* } */ } // }\nfunc g() interface{}\nfunc h()",
	"package p\nfunc (t *T[K, V]) m() {}\nfunc (T) n() {}\nfunc (t (*T)) o() {}\nfunc /**/ (/* x */ *T) p() func() {\n}",
	"package p\nfunc f[T interface{ ~int | ~string }](T) [len([1]int{})]int { return x / y }",
	"package p\nconst (\n\ta = iota\n\tb\n)\nconst (\n\tc = 1 +\n\t\t2 // two\n\td, e = 3, 4)\nconst ()\nconst (f = 1 == 1; g)",
	"package p\ntype (\n\tA = int\n\tB[T any] struct\n{}\n\tC chan\nint\n)\nvar x /*\n*/ var y int",
	"package p\nvar x int /*\n*/ var y = func() {\n}\nvar z = map[string]int{\n}",
}

func TestSplit(t *testing.T) {
	got := Split(`package p
import x "y"
const (
	A = 1 // one
	B = 2
)
const (
	C = iota
	D
)
type T = U
func (t *G[K]) M() struct{} { return struct{}{} }
`)
	want := []Decl{
		{Keyword: token.IMPORT, Text: `x "y"`},
		{Keyword: token.CONST, Names: []string{"A"}, Text: "A = 1"},
		{Keyword: token.CONST, Names: []string{"B"}, Text: "B = 2"},
		{Keyword: token.CONST, Names: []string{"C", "D"}, Text: "(\n\tC = iota\n\tD\n)"},
		{Keyword: token.TYPE, Names: []string{"T"}, Alias: true, Text: "T = U"},
		{Keyword: token.FUNC, Names: []string{"M"}, Receiver: "G", Text: "(t *G[K]) M() struct{} "},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func FuzzSplit(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(compareWithParser)
}

func TestSplitStandardLibrary(t *testing.T) {
	for _, dir := range []string{"go/*", "net/http", "reflect", "slices", "syscall", "internal/types/testdata/*"} {
		paths, err := filepath.Glob(filepath.Join(build.Default.GOROOT, "src", dir, "*.go"))
		if err != nil || len(paths) == 0 {
			t.Fatalf("no files in %s: %v", dir, err)
		}
		for _, path := range paths {
			src, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if compareWithParser(t, string(src)); t.Failed() {
				t.Fatal("in", path)
			}
		}
	}
}

// compareWithParser checks that, if src parses, parsing Split's pieces one by
// one gives the same declarations.
func compareWithParser(t *testing.T, src string) {
	decls := Split(src)
	whole, ok := parse(src)
	if !ok {
		return
	}
	var pieces []item
	for _, decl := range decls {
		items, ok := parse("package p;" + decl.Keyword.String() + " " + decl.Text)
		if !ok || len(items) == 0 {
			t.Errorf("piece does not parse: %+v", decl)
			return
		}
		var names []string
		for _, item := range items {
			names = append(names, item.names...)
		}
		if first := items[0]; !slices.Equal(names, decl.Names) || first.receiver != decl.Receiver || first.alias != decl.Alias {
			t.Errorf("%+v describes %+v", decl, items)
		}
		if items[0].hasBody {
			t.Errorf("body kept: %+v", decl)
		}
		pieces = append(pieces, items...)
	}
	if !slices.EqualFunc(pieces, whole, func(a, b item) bool { return a.tokens == b.tokens && a.place == b.place }) {
		t.Errorf("pieces %+v\nwhole  %+v", pieces, whole)
	}
}

// An item is a spec, or a function without its body.
type item struct {
	tokens         string
	names          []string
	receiver       string
	alias, hasBody bool
	place          int // in its group, for a constant that depends on it
}

// parse fails on what is not Go, including the few such forms that go/parser accepts.
func parse(src string) (items []item, ok bool) {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	if err != nil {
		return nil, false
	}
	text := func(from, to token.Pos) string { return tokens(src[from-file.FileStart : to-file.FileStart]) }
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			it := item{tokens: text(decl.Pos(), decl.Type.End()), names: []string{decl.Name.Name}, hasBody: decl.Body != nil}
			if decl.Recv != nil {
				if decl.Recv.NumFields() != 1 {
					return nil, false
				}
				if it.receiver = baseName(decl.Recv.List[0].Type); it.receiver == "" {
					return nil, false
				}
			}
			items = append(items, it)
		case *ast.GenDecl:
			for i, spec := range decl.Specs {
				it := item{tokens: decl.Tok.String() + " " + text(spec.Pos(), spec.End())}
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					it.names, it.alias = []string{spec.Name.Name}, spec.Assign.IsValid() && spec.TypeParams == nil
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						it.names = append(it.names, name.Name)
					}
					if decl.Tok == token.CONST && (spec.Values == nil || strings.Contains(it.tokens, " iota ")) {
						it.place = i
					}
				}
				items = append(items, it)
			}
		}
	}
	return items, true
}

func baseName(receiver ast.Expr) string {
	switch receiver := ast.Unparen(receiver).(type) {
	case *ast.Ident:
		return receiver.Name
	case *ast.StarExpr:
		return baseName(receiver.X)
	case *ast.IndexExpr:
		return baseName(receiver.X)
	case *ast.IndexListExpr:
		return baseName(receiver.X)
	}
	return ""
}

// tokens returns the tokens of src, less comments and spacing.
func tokens(src string) string {
	file := token.NewFileSet().AddFile("", -1, len(src))
	var s goscanner.Scanner
	s.Init(file, []byte(src), nil, 0)
	var out bytes.Buffer
	for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
		out.WriteString(tok.String() + " " + literal + " ")
	}
	return out.String()
}

func BenchmarkSplit(b *testing.B) {
	src, err := os.ReadFile(filepath.Join(build.Default.GOROOT, "src", "net", "http", "server.go"))
	if err != nil {
		b.Fatal(err)
	}
	text := string(src)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Split(text)
	}
}

package lint

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lower"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// flowAnalyzer checks a package together with the project's packages below it.
// Its result is the findings that none of those had enough evidence for.
var flowAnalyzer = &analysis.Analyzer{
	Name:       "toolflow",
	Doc:        "follow values through a project's packages, for toolvet's rules",
	FactTypes:  []analysis.Fact{new(summaryFact)},
	ResultType: reflect.TypeFor[*Outcome](),
	Run:        checkPackage,
}

// A summaryFact holds a package and all the project's packages below it,
// because go vet passes on only the facts of direct imports.
type summaryFact struct {
	Packages []encodedPackage // by path
	Reported []reportKey
	// ToolCode is set when any of the packages has some. Until then nobody need decode them.
	ToolCode bool
}

type encodedPackage struct {
	Path string
	Data []byte
}

func (*summaryFact) AFact() {}

func (*summaryFact) String() string { return "summary" }

// isProject tells the user's code from its dependencies, which are known by table and signature.
func isProject(pass *analysis.Pass) bool {
	if pass.Module != nil && pass.Module.Path != "" {
		return pass.Module.Version == "" && pass.Module.Path != "std" && pass.Module.Path != "cmd"
	}
	// With no module it is a list of files, a GOPATH package, or the standard library.
	for _, file := range pass.Files {
		if dir := filepath.Dir(pass.Fset.File(file.FileStart).Name()); strings.HasSuffix(filepath.ToSlash(dir), "/src/"+pass.Pkg.Path()) {
			_, err := os.Stat(filepath.Join(strings.TrimSuffix(filepath.ToSlash(dir), pass.Pkg.Path()), "builtin", "builtin.go"))
			return err != nil
		}
	}
	return pass.Pkg.Path() == "command-line-arguments"
}

func checkPackage(pass *analysis.Pass) (any, error) {
	if !isProject(pass) {
		return new(Outcome), nil
	}
	own, err := lower.Package(pass.Fset, pass.Files, pass.Pkg, pass.TypesInfo)
	if err != nil || len(own.Files) == 0 {
		return new(Outcome), err
	}
	fact := new(summaryFact)
	below, reported := map[string][]byte{}, map[reportKey]bool{}
	for _, imported := range pass.Pkg.Imports() {
		// What only a test imports is no evidence.
		if f := new(summaryFact); slices.Contains(own.Imports, imported.Path()) && pass.ImportPackageFact(imported, f) {
			fact.ToolCode = fact.ToolCode || f.ToolCode
			for _, pkg := range f.Packages {
				below[pkg.Path] = pkg.Data
			}
			for _, key := range f.Reported {
				if !reported[key] {
					reported[key], fact.Reported = true, append(fact.Reported, key)
				}
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(below)) {
		fact.Packages = append(fact.Packages, encodedPackage{path, below[path]})
	}
	fact.Packages = append(fact.Packages, encodedPackage{own.Path, ir.Encode(own)})

	// Most packages lie beneath all tool code. Those are checked alone, which keeps their cost linear.
	var outcome Outcome
	alone := len(below) == 0 || !fact.ToolCode && own.Name != "main"
	if alone {
		outcome = check(flow.Link([]*ir.Package{own}, own), registered, nil)
		fact.ToolCode = outcome.declaresToolCode || len(outcome.Recognised)+len(outcome.Findings) > 0
	}
	if !alone || fact.ToolCode && len(below) > 0 {
		if outcome, err = checkEncoded(fact.Packages); err != nil {
			return nil, err
		}
	}
	outcome.Findings = slices.DeleteFunc(outcome.Findings, func(f finding.Finding) bool { return reported[keyOf(f)] })
	for _, f := range outcome.Findings {
		fact.Reported = append(fact.Reported, keyOf(f))
	}
	if own.Name != "main" {
		pass.ExportPackageFact(fact)
	}
	return &outcome, errors.Join(outcome.Failures...)
}

// declaresToolCode reports whether a package declares a sink or a result type, which an importer alone would not know for one.
func declaresToolCode(code *toolcode.Code, pkg *ir.Package) bool {
	return slices.ContainsFunc(pkg.Declared, func(d ir.Declared) bool { return code.ResultRow(d.Type) != nil }) ||
		slices.ContainsFunc(pkg.Files, func(file *ir.File) bool {
			return slices.ContainsFunc(file.Directives, func(d ir.Directive) bool { return d.Verb == ir.VerbSink })
		})
}

func keyOf(f finding.Finding) reportKey { return reportKey{f.Rule, f.File, f.Offset} }

// checkEncoded checks a program whose top package comes last.
func checkEncoded(encoded []encodedPackage) (Outcome, error) {
	pkgs := make([]*ir.Package, len(encoded))
	for i, pkg := range encoded {
		var err error
		if pkgs[i], err = ir.Decode(pkg.Data); err != nil {
			return Outcome{}, err
		}
	}
	return check(flow.Link(pkgs, pkgs[len(pkgs)-1]), registered, nil), nil
}

package autofix

import (
	"errors"
	"go/ast"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/load"
)

// analyseToy runs a rule that wants the arguments of every call of pair in order, and offers to swap them.
// It also objects to an argument "trap" in first place, and to every call of stubborn.
func analyseToy(dir string) func(map[string][]byte, func(*load.Package)) (*Analysis, error) {
	return func(overlay map[string][]byte, visit func(*load.Package)) (*Analysis, error) {
		var a Analysis
		var mu sync.Mutex
		result, err := load.Run(load.Config{Dir: dir, Overlay: overlay}, func(pkg *load.Package) {
			visit(pkg)
			mu.Lock()
			defer mu.Unlock()
			for _, file := range pkg.Files {
				for _, decl := range file.Decls {
					a.Findings = append(a.Findings, toyFindings(pkg, decl.(*ast.FuncDecl))...)
				}
			}
		})
		if err != nil {
			return nil, err
		}
		for _, problem := range result.Problems {
			a.Problems = append(a.Problems, problem.Package+" was not checked: "+problem.Err.Error())
		}
		a.Selected = a.Findings
		return &a, nil
	}
}

func toyFindings(pkg *load.Package, decl *ast.FuncDecl) (findings []finding.Finding) {
	at := func(n ast.Node) finding.Location {
		start := pkg.Fset.Position(n.Pos())
		return finding.Location{File: start.Filename, Line: start.Line, Offset: start.Offset, EndOffset: pkg.Fset.Position(n.End()).Offset}
	}
	for n := range ast.Preorder(decl) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		found := finding.Finding{Rule: "order", Function: decl.Name.Name, Location: at(call)}
		a, b := pkg.Info.Types[call.Args[0]].Value.String(), pkg.Info.Types[call.Args[1]].Value.String()
		if a == `"trap"` {
			found.Rule = "trap"
			findings = append(findings, found)
		} else if a > b || call.Fun.(*ast.Ident).Name == "stubborn" {
			found.Repair = finding.Swap{In: at(call), A: 0, B: 1}
			findings = append(findings, found)
		}
	}
	return findings
}

func write(t *testing.T, path, content string, mode fs.FileMode) {
	t.Helper()
	if err := errors.Join(os.WriteFile(path, []byte(content), mode), os.Chmod(path, mode)); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestPrepareKeepsOnlyFixesThatPassTheCheck(t *testing.T) {
	const src = `package toy

func good()     { pair("b", "a"); pair("d", "c") }
func mistyped() { var _ float64 = complex(2, 0) }
func trapped()  { pair("z", "trap") }
func remains()  { stubborn("b", "a") }

func pair(a, b string)     {}
func stubborn(a, b string) {}
`
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module toy\n\ngo 1.21\n", 0o666)
	write(t, filepath.Join(dir, "toy.go"), src, 0o666)
	plan, err := Prepare(Config{Analyse: analyseToy(dir), Toolerr: func(string) string { return "" }})
	if err != nil {
		t.Fatal(err)
	}
	want := strings.NewReplacer(`pair("b", "a")`, `pair("a", "b")`, `"d", "c"`, `"c", "d"`).Replace(src)
	if len(plan.Changes) != 1 || string(plan.Changes[0].After) != want || plan.Fixed != 2 || plan.Left != 3 {
		t.Errorf("got %d fixed, %d left and %s", plan.Fixed, plan.Left, plan.Changes)
	}
	reasons := map[string]string{"mistyped": "would not type-check", "trapped": "new trap finding", "remains": "would remain"}
	for _, dropped := range plan.Dropped {
		if !strings.Contains(dropped.Reason, reasons[dropped.Function]) {
			t.Errorf("%s was dropped because %s", dropped.Function, dropped.Reason)
		}
	}
	if len(plan.Dropped) != len(reasons) {
		t.Errorf("dropped %+v", plan.Dropped)
	}
	if read(t, filepath.Join(dir, "toy.go")) != src {
		t.Error("Prepare wrote to the file")
	}
}

func TestWriteKeepsTheModeAndALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target.go"), filepath.Join(dir, "link.go")
	write(t, target, "old", 0o750)
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	if err := (Change{link, []byte("old"), []byte("new")}).Write(); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o750 || read(t, target) != "new" {
		t.Errorf("the target is %v (%v) and holds %q", info, err, read(t, target))
	}
}

func TestWriteSparesOthersWork(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.go")
	write(t, path, "edited", 0o666)
	if err := (Change{path, []byte("old"), []byte("new")}).Write(); !errors.Is(err, ErrChanged) {
		t.Errorf("replacing: got %v", err)
	}
	if err := (Change{path, nil, []byte("new")}).Write(); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating: got %v", err)
	}
	if got := read(t, path); got != "edited" {
		t.Errorf("the file holds %q", got)
	}
}

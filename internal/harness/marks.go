package harness

import (
	"cmp"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/ruleflags"
	"github.com/toolvet/toolvet/internal/source"
)

// A Finding is what a host reported. Its fields match those of -format=json.
type Finding struct {
	File    string // absolute, or relative to the module
	Line    int
	Rule    string
	Kind    string // empty if the host drops it
	Message string
}

// A Host says which marks apply to a run.
type Host struct {
	Strict     func(rule string) bool
	Standalone bool
}

// Always and Never are values for Host.Strict.
func Always(string) bool { return true }
func Never(string) bool  { return false }

type mark struct {
	file    string
	line    int
	rule    string
	kind    lint.Kind
	pattern *regexp.Regexp
}

// Verify reports each mark in m that no finding meets, and each finding that meets no mark.
func (m Module) Verify(t *testing.T, host Host, findings []Finding) {
	t.Helper()
	marks := slices.DeleteFunc(m.marks(t), func(k mark) bool {
		return k.kind.Strict && !host.Strict(k.rule) || k.rule == lint.DirectiveRule && k.kind == lint.Unused && !host.Standalone
	})
	t.Logf("%d marks", len(marks))

	type mismatch struct {
		file string
		line int
		text string
	}
	var mismatches []mismatch
	for _, f := range findings {
		if !filepath.IsAbs(f.File) {
			f.File = filepath.Join(string(m), f.File)
		}
		if _, checked := m.Label(f.File, f.Rule, f.Kind); !checked {
			continue
		}
		if i := slices.IndexFunc(marks, func(k mark) bool { return m.meets(f, k) }); i >= 0 {
			marks = slices.Delete(marks, i, i+1)
		} else {
			mismatches = append(mismatches, mismatch{f.File, f.Line, fmt.Sprintf("unexpected %s/%s: %s", f.Rule, f.Kind, f.Message)})
		}
	}
	for _, k := range marks {
		mismatches = append(mismatches, mismatch{k.file, k.line, fmt.Sprintf("missing %#q", k.pattern)})
	}
	if len(mismatches) == 0 {
		return
	}
	slices.SortStableFunc(mismatches, func(a, b mismatch) int { return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line)) })
	var list strings.Builder
	for _, x := range mismatches {
		fmt.Fprintf(&list, "\n%s:%d: %s", source.Rel(Root(), x.file), x.line, x.text)
	}
	t.Errorf("%d findings and marks disagree:%s", len(mismatches), &list)
}

func (m Module) meets(f Finding, k mark) bool {
	if f.Line != k.line || f.File != k.file || f.Rule != k.rule || f.Kind != "" && f.Kind != k.kind.Name {
		return false
	}
	label, _ := m.Label(k.file, k.rule, k.kind.Name)
	return k.pattern.MatchString(label + ": " + f.Message)
}

func (m Module) marks(t *testing.T) []mark {
	t.Helper()
	var marks []mark
	for _, dir := range m.dirs() {
		err := filepath.WalkDir(filepath.Join(string(m), dir), func(file string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(file, ".go") {
				return err
			}
			found, err := m.marksIn(file)
			marks = append(marks, found...)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(marks) == 0 {
		t.Fatalf("no marks in %s", m)
	}
	return marks
}

func (m Module) marksIn(file string) ([]mark, error) {
	src, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var (
		marks []mark
		s     scanner.Scanner
	)
	lines := token.NewFileSet().AddFile(file, -1, len(src))
	s.Init(lines, src, nil, scanner.ScanComments)
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		_, rest, marked := strings.Cut(text, "// want ")
		for marked && tok == token.COMMENT && strings.TrimSpace(rest) != "" {
			line := lines.PositionFor(pos, false).Line
			var k mark
			if k, rest, err = m.parseMark(file, line, strings.TrimSpace(rest)); err != nil {
				return nil, fmt.Errorf("%s:%d: bad mark: %w", file, line, err)
			}
			marks = append(marks, k)
		}
	}
	return marks, nil
}

// parseMark reads the quoted pattern at the start of text.
func (m Module) parseMark(file string, line int, text string) (k mark, rest string, err error) {
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil {
		return k, "", fmt.Errorf("want a quoted pattern at %s", text)
	}
	expr, _ := strconv.Unquote(quoted)
	pattern, err := regexp.Compile(expr)
	if err != nil {
		return k, "", err
	}
	label, _, _ := strings.Cut(expr, ":")
	name, kind, qualified := strings.Cut(label, "/")
	if !qualified {
		name, kind = m.topDir(file), label
	}
	if rule := ruleflags.Find(analyzers.Rules, name); rule != nil {
		for _, known := range rule.Kinds {
			if known.Name == kind {
				return mark{file, line, name, known, pattern}, text[len(quoted):], nil
			}
		}
	}
	return k, "", fmt.Errorf("no kind %s/%s", name, kind)
}

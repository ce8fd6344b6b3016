package lint

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/directive"
	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// An Outcome is what the rules made of a program.
type Outcome struct {
	Findings   []finding.Finding // sorted
	Recognised []Site            // sorted
	// Failures says what could not be checked.
	Failures []error

	declaresToolCode bool
}

// A Site is a piece of recognised tool code.
type Site struct {
	finding.Location
	What              string
	Library, Protocol string
}

// DirectiveRule is the name of the rule that reports faulty directives.
const DirectiveRule = "directive"

// Unused is the directive rule's kind for an ignore that silences nothing. Only a whole program shows that.
var Unused = Kind{Name: "unused"}

// Run checks a whole program, and takes its packages over.
func Run(pkgs []*ir.Package, rules []*Rule) Outcome { return RunOverlay(pkgs, rules, nil) }

// RunOverlay is [Run] for packages that were read with overlay's contents in place of those files.
func RunOverlay(pkgs []*ir.Package, rules []*Rule, overlay map[string][]byte) Outcome {
	return check(flow.Link(pkgs, nil), rules, overlay)
}

type reportKey struct {
	Rule, File string
	Offset     int
}

type run struct {
	program      *flow.Program
	outcome      Outcome
	filter       directive.Filter
	sources      sources
	reported     map[reportKey]bool
	shared       map[reflect.Type]any
	declarations map[*ir.File][]*ir.Func
}

func check(program *flow.Program, rules []*Rule, overlay map[string][]byte) Outcome {
	r := &run{program: program, sources: sources{overlay: overlay}, reported: map[reportKey]bool{}, shared: map[reflect.Type]any{}}
	declared := toolcode.NewDeclarations()
	for _, rule := range registered {
		if rule.Declare != nil {
			rule.Declare(declared)
		}
	}
	var code *toolcode.Code
	r.guard("toolvet", func() {
		code = toolcode.Recognise(program, declared)
		listToolCode(&Pass{Code: code, run: r})
		r.outcome.declaresToolCode = program.Top != nil && declaresToolCode(code, program.Top)
	})
	if code == nil {
		return r.outcome
	}
	for _, rule := range rules {
		r.guard(rule.Name, func() { rule.Check(&Pass{code, rule, r}) })
	}
	if i := slices.IndexFunc(rules, func(rule *Rule) bool { return rule.Name == DirectiveRule }); i >= 0 && program.Top == nil && r.outcome.Failures == nil {
		reportIdleIgnores(&Pass{code, rules[i], r}, rules)
	}
	r.outcome.Failures = append(r.outcome.Failures, r.sources.failures...)
	slices.SortFunc(r.outcome.Findings, finding.Compare)
	slices.SortStableFunc(r.outcome.Recognised, func(a, b Site) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Offset, b.Offset))
	})
	r.outcome.Recognised = slices.Compact(r.outcome.Recognised)
	return r.outcome
}

// guard turns a panic into a failure, so that the other rules still run.
func (r *run) guard(who string, do func()) {
	defer func() {
		if cause := recover(); cause != nil {
			where := "the program"
			if r.program.Focus != nil {
				where = r.program.Focus.Key
			}
			r.outcome.Failures = append(r.outcome.Failures, fmt.Errorf("internal error in %s while checking %s: %v", who, where, cause))
		}
	}()
	do()
}

func reportIdleIgnores(pass *Pass, rules []*Rule) {
	ran := func(name string) bool {
		return slices.ContainsFunc(rules, func(r *Rule) bool { return r.Name == name })
	}
	for _, pkg := range pass.Packages {
		for _, file := range pkg.Files {
			for _, d := range pass.run.filter.Idle(file, ran) {
				pass.Report(Fault{
					Kind: Unused, At: ir.Place{File: file, Span: d.Span},
					Message: fmt.Sprintf("toolvet:ignore %s silences nothing; remove it", strings.Join(d.Rules, ",")),
				})
			}
		}
	}
}

func listToolCode(pass *Pass) {
	for _, h := range pass.Handlers {
		pass.Recognised(h.Func.Place(), "handler", h.Library.Name, h.Library.Protocol.Name)
	}
	for _, r := range pass.Results {
		if len(r.Texts) > 0 {
			pass.Recognised(r.At.Place(), "result", r.LibraryName(), r.Protocol.Name)
		}
	}
	for _, s := range pass.Sinks {
		if s.Declared {
			pass.Recognised(s.At.Place(), "result", "declared sink", "unknown")
		}
	}
	for _, r := range pass.Requests {
		pass.Recognised(r.At.Place(), "request", toolcode.LibraryName(r.Library, true), r.Protocol.Name)
	}
}

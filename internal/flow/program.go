// Package flow links lowered packages into a program and follows values through it.
package flow

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// A Program is the project's packages, or as many of them as a driver has seen.
type Program struct {
	Packages []*ir.Package // by path
	Funcs    []*ir.Func
	// Top is the package that imports all the others. It is nil when the program is the whole project.
	Top *ir.Package
	// Focus is the function looked at last, which the report of an internal panic names.
	Focus *ir.Func

	packages map[string]*ir.Package
	funcs    map[string]*ir.Func
	declared map[string]*ir.Declared
	size     int                    // in values
	literals map[string][]*ir.Value // by the ID of their struct type

	callGraph
	memory
}

// Link makes a program of pkgs, which it takes over. Call [Program.Resolve] before following values.
func Link(pkgs []*ir.Package, top *ir.Package) *Program {
	p := &Program{
		Packages: slices.SortedFunc(slices.Values(pkgs), func(a, b *ir.Package) int { return cmp.Compare(a.Path, b.Path) }),
		Top:      top,
		packages: map[string]*ir.Package{},
		funcs:    map[string]*ir.Func{},
		declared: map[string]*ir.Declared{},
		literals: map[string][]*ir.Value{},
	}
	for _, pkg := range p.Packages {
		p.packages[pkg.Path] = pkg
		p.Funcs = append(p.Funcs, pkg.Funcs...)
		p.size += int(pkg.ValueCount)
		for i := range pkg.Declared {
			p.declared[pkg.Declared[i].Type.ID] = &pkg.Declared[i]
		}
	}
	for _, fn := range p.Funcs {
		p.funcs[fn.Key] = fn
	}
	return p
}

// Resolve finds the program's stores and the targets of its calls.
func (p *Program) Resolve() {
	for _, fn := range p.Funcs {
		fn.Derive()
	}
	p.indexWrites()
	p.resolveCalls()
}

// Values yields every value of the program, in an order that depends only on the source.
func (p *Program) Values(yield func(*ir.Value) bool) {
	for _, fn := range p.Funcs {
		p.Focus = fn
		for v := range fn.Values {
			if !yield(v) {
				return
			}
		}
	}
}

// Owns reports whether the package with the given path is the project's.
func (p *Program) Owns(path string) bool { return p.packages[path] != nil }

// Package returns the project's package with the given path, or nil.
func (p *Program) Package(path string) *ir.Package { return p.packages[path] }

// Func returns the project's function with the given key, or nil.
func (p *Program) Func(key string) *ir.Func { return p.funcs[key] }

// Complete reports whether no importer is still to come, so that what is absent stays absent.
func (p *Program) Complete() bool { return p.Top == nil || p.Top.Name == "main" }

// Method returns the project's implementation of a method of t, or nil.
func (p *Program) Method(t *ir.Type, name string) *ir.Func {
	if declared := p.declared[t.ID]; declared != nil {
		for _, m := range declared.Methods {
			if m.Name == name {
				return p.funcs[m.Func]
			}
		}
	}
	return nil
}

// Literals returns the composite literals of one of the project's struct types.
func (p *Program) Literals(t *ir.Type) []*ir.Value { return p.literals[t.ID] }

// Package flow links lowered packages into a program and follows values through it.
package flow

import (
	"cmp"
	"iter"
	"math"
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

	packages  map[string]*ir.Package
	funcs     map[string]*ir.Func
	declared  map[string]*ir.Declared
	size      int                    // in values
	literals  map[string][]*ir.Value // by the ID of their struct type
	index     valueIndex
	nodeCount int // over all its traces

	callGraph
	memory
}

// A valueIndex lets a search pass over values without loading them, which in a large program is most of its cost.
type valueIndex struct {
	values []*ir.Value
	ops    []ir.Op
	ends   []int // of each function's values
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
	p.index = valueIndex{values: make([]*ir.Value, 0, p.size), ops: make([]ir.Op, 0, p.size)}
	for _, fn := range p.Funcs {
		fn.Derive()
		for v := range fn.Values {
			p.index.values, p.index.ops = append(p.index.values, v), append(p.index.ops, v.Op)
		}
		p.index.ends = append(p.index.ends, len(p.index.ops))
	}
	p.indexWrites()
	p.resolveCalls()
}

// Values yields the program's values that have one of the operations, in an order that depends only on the source.
func (p *Program) Values(ops ...ir.Op) iter.Seq[*ir.Value] {
	var wanted [math.MaxUint8 + 1]bool
	for _, op := range ops {
		wanted[op] = true
	}
	return func(yield func(*ir.Value) bool) {
		start := 0
		for i, end := range p.index.ends {
			p.Focus = p.Funcs[i]
			for ; start < end; start++ {
				if wanted[p.index.ops[start]] && !yield(p.index.values[start]) {
					return
				}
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

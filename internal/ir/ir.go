// Package ir is the form in which toolvet reads a package: values in single
// assignment form over a control-flow graph.
//
// Unlike go/ssa it keeps what the rules speak of (literals, loops, jumps, and the
// place of each constant), refers to neither syntax nor go/types, and can be
// serialised. So it can travel as a fact, and a package's syntax can be freed
// as soon as it is lowered.
//
// Pointers are erased: &x, *p and x are one value of one type.
package ir

import (
	"cmp"
	"go/token"
)

// A Package holds the non-test code of one package.
type Package struct {
	Path, Name string
	Imports    []string
	Files      []*File
	Funcs      []*Func // a literal follows the function that contains it
	Declared   []Declared
	ValueCount int32 // exceeds the ID of every value
}

// Declared is a package-level concrete type with its method set.
type Declared struct {
	Type    *Type
	Methods []Method
}

// A File is a source file on disk.
type File struct {
	Package    *Package
	Path       string
	Generated  bool
	Directives []Directive
}

// A Span is a range of byte offsets in a file.
type Span struct{ Start, End int32 }

// Contains reports whether t starts within s.
func (s Span) Contains(t Span) bool { return s.Start <= t.Start && t.Start < s.End }

// A Place is a span together with its file.
type Place struct {
	File *File
	Span
}

// Compare orders places by file name and offset.
func (p Place) Compare(q Place) int {
	return cmp.Or(cmp.Compare(p.File.Path, q.File.Path), cmp.Compare(p.Start, q.Start), cmp.Compare(p.End, q.End))
}

// A Func is a declared function, a function literal, or the initialisers of one file.
type Func struct {
	// Key is "path.Func" or "path.Type.Method"; a literal adds "$N" to its parent's.
	Key     string
	Name    string
	File    *File // nil for a function that the linker made
	Span    Span
	Parent  *Func
	Recv    *Type
	Params  []*Value // the receiver comes first
	Results []*Type
	Blocks  []*Block // the entry comes first
	Loops   []*Loop

	// Set by [Func.Derive].
	Returns []*Value
}

// Outermost returns the declared function that contains f.
func (f *Func) Outermost() *Func {
	for f.Parent != nil {
		f = f.Parent
	}
	return f
}

// Exported reports whether another package can call f by name.
func (f *Func) Exported() bool { return f.Parent == nil && token.IsExported(f.Name) }

// Label names the declaration that contains f as its package spells it.
func (f *Func) Label() string {
	f = f.Outermost()
	if f.Recv != nil {
		return f.Recv.Name + "." + f.Name
	}
	return f.Name
}

// Place returns where f is written.
func (f *Func) Place() Place { return Place{f.File, f.Span} }

// Values yields the values of f, block by block.
func (f *Func) Values(yield func(*Value) bool) {
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if !yield(v) {
				return
			}
		}
	}
}

// ErrorResult returns the index of f's final error result, or -1.
func (f *Func) ErrorResult() int {
	if n := len(f.Results) - 1; n >= 0 && f.Results[n].IsError {
		return n
	}
	return -1
}

// A Block is straight-line code. With a Cond it has two successors, the first for true.
// Conditions are atomic: &&, || and ! become edges.
type Block struct {
	Func         *Func
	Index        int32
	Values       []*Value
	Succs, Preds []*Block
	Loop         *Loop // the innermost loop whose text contains the block
	Cond         *Value
	Jump         Jump
	// Stmt is the jump that ends the block, or the if, switch or for that tests Cond.
	Stmt Span

	dominance
}

// A Jump is the statement, if any, with which a block ends.
type Jump uint8

// The ways in which a block can end.
const (
	FallsOn Jump = iota
	Break
	Continue
	Goto
	Return
	Exit // panic, os.Exit and the like
)

// StmtPlace returns where the statement that ends b is written.
func (b *Block) StmtPlace() Place { return Place{b.Func.File, b.Stmt} }

// A Loop is a for statement.
type Loop struct {
	Span   Span
	Parent *Loop
	Head   *Block // tests whether to go on
	Body   *Block // starts an iteration
	Over   *Value // the operand of range, if any

	continuing map[*Block]bool // nil until it is needed
}

// Contains reports whether b lies in l or in a loop within it.
func (l *Loop) Contains(b *Block) bool {
	for inner := b.Loop; inner != nil; inner = inner.Parent {
		if inner == l {
			return true
		}
	}
	return false
}

// ContinuesFrom reports whether control can pass from b to the head of l without leaving l.
func (l *Loop) ContinuesFrom(b *Block) bool {
	if l.continuing == nil {
		l.continuing = map[*Block]bool{}
		for work := []*Block{l.Head}; len(work) > 0; work = work[1:] {
			for _, pred := range work[0].Preds {
				if !l.continuing[pred] && l.Contains(pred) {
					work = append(work, pred)
				}
				l.continuing[pred] = true
			}
		}
	}
	return l.continuing[b]
}

// Place returns where l is written.
func (l *Loop) Place() Place { return Place{l.Head.Func.File, l.Span} }

// A Directive is a //toolvet: comment.
type Directive struct {
	Verb   Verb
	Span   Span
	Covers Span     // for Any and Ignore
	Rules  []string // for Ignore
	Target string   // for Sink and Sanitizer: "path.Name" or "path.Type.Member"
	Param  string   // for Sink
	Defect string   // for Malformed: what is wrong
}

// A Verb says what a directive does.
type Verb uint8

// The verbs of directives.
const (
	Malformed Verb = iota
	VerbAny
	VerbIgnore
	VerbSanitizer
	VerbSink
)

// Package toolcode recognises the code in a program that deals with a model's tools:
// results, handlers, calls and requests, each with its library and protocol.
package toolcode

import (
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// Code is a program with its tool code recognised.
type Code struct {
	*flow.Program
	// Identity follows a value to where it is made. Its graph is shared by all who ask.
	Identity *flow.Trace

	Results  []*Result
	Sinks    []Sink
	Handlers []*Handler
	Requests []*Request

	funcValues   *flow.Trace
	foreignFuncs *flow.Ranking
	imported     map[*sdk.Library]bool
	declared     Declarations
	calls        map[string]*sdk.Call // by type ID
	allArguments *ArgumentTrace
	results
	handlers
	scopes
	requests
}

// Recognise resolves a program and finds its tool code. It adds the program's directives to declared.
func Recognise(program *flow.Program, declared Declarations) *Code {
	program.Resolve()
	c := &Code{
		Program:    program,
		Identity:   program.NewTrace(flow.Policy{}),
		funcValues: program.NewTrace(flow.Policy{ByField: true}),
		imported:   map[*sdk.Library]bool{},
		declared:   declared,
		calls:      map[string]*sdk.Call{},
	}
	c.foreignFuncs = flow.NewSearch(c.isForeignFunc)
	for _, pkg := range program.Packages {
		for _, path := range pkg.Imports {
			c.imported[sdk.Of(path)] = true
		}
		for _, file := range pkg.Files {
			declared.addDirectives(file)
		}
	}
	c.findHandlers()
	c.findResults()
	c.findSinks()
	c.findRequests()
	c.allArguments = c.FollowArguments(func(*ir.Value) bool { return false })
	return c
}

// FuncsOf returns the project's functions that a function value may be.
func (c *Code) FuncsOf(v *ir.Value) []*ir.Func {
	var funcs []*ir.Func
	seen := map[*ir.Func]bool{}
	for _, end := range c.funcValues.From(v).Ends() {
		if fn := c.Func(end.Value.Text); end.Value.Op == ir.OpFunc && fn != nil && !seen[fn] {
			seen[fn] = true
			funcs = append(funcs, fn)
		}
	}
	return funcs
}

// MayBeForeign reports whether a function value may be a dependency's function.
func (c *Code) MayBeForeign(v *ir.Value) bool {
	return c.foreignFuncs.Best(c.funcValues.From(v)) != nil
}

func (c *Code) isForeignFunc(n *flow.Node) bool {
	v := n.Value
	return v.Op == ir.OpFunc && v.Callee != nil && !c.Owns(v.Callee.Pkg) && !flow.MakesError(v.Callee) && n.IsWhole()
}

// Constants returns the constants that v may be, and whether it can be nothing else.
func (c *Code) Constants(v *ir.Value) (constants []*ir.Value, only bool) {
	only = true
	for _, end := range c.Identity.From(v).Ends() {
		if end.Value.Op == ir.OpConst {
			constants = append(constants, end.Value)
		} else {
			only = false
		}
	}
	return constants, only && len(constants) > 0
}

// LibraryName names a library. For none it tells a type that is written to a protocol's wire format from the project's own.
func LibraryName(library *sdk.Library, wire bool) string {
	switch {
	case library != nil:
		return library.Name
	case wire:
		return "hand-rolled wire type"
	}
	return "home-made type"
}

// Unwrapped strips conversions, and the wrappers that make a value optional or a pointer.
func Unwrapped(v *ir.Value) *ir.Value {
	for {
		switch v = v.Bare(); {
		case v.Op == ir.OpCall && len(v.Args) == 1 && (sdk.IsWrapper(v.Callee) || isPointerHelper(v)):
			v = v.Args[0]
		case v.Op == ir.OpNew && v.Type.Name == "Opt" && len(v.Uses) > 0 && v.Uses[0].Text == "Value":
			v = v.Uses[0].Args[1]
		default:
			return v
		}
	}
}

func isPointerHelper(call *ir.Value) bool {
	name := strings.ToLower(call.Callee.Name)
	return call.Type.ID == call.Args[0].Type.ID && (strings.Contains(name, "ptr") || name == "to" || name == "pointer")
}

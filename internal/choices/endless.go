package choices

import (
	"cmp"
	"maps"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// An Endless is a choice that forces a call on every turn of a loop that waits for a turn without one.
type Endless struct {
	Choice *Choice
	Loop   ir.Place
	// Exit is the way out that is never taken. It is nil in a library's loop.
	Exit *ir.Block
}

// maxWrappers bounds the functions between a loop and the request that it makes.
const maxWrappers = 3

// Endless returns the choices that keep a loop from ending.
func (cs *Choices) Endless() []Endless {
	if !slices.ContainsFunc(cs.All, (*Choice).Forces) {
		return nil
	}
	f := endlessFinder{Choices: cs, exits: map[loopKey]*ir.Block{}}
	for v := range cs.code.Values {
		if !v.IsCall() {
			continue
		}
		if runner := runnerOf(v); runner != nil {
			f.checkRunner(v, runner)
		} else if cs.code.RequestAt(v) != nil || slices.ContainsFunc(v.Args, holdsChoice) && mayRequest(v) {
			f.checkLoopsAround([]*ir.Value{v}, nil)
		}
	}
	return f.found
}

type endlessFinder struct {
	*Choices
	exits map[loopKey]*ir.Block
	found []Endless
}

type loopKey struct {
	loop *ir.Loop
	mode sdk.Mode
}

// holdsChoice reports whether v is a request that no library need know.
func holdsChoice(v *ir.Value) bool { return len(slotsIn(v.Bare())) > 0 }

// mayRequest tells a call that can send its argument from a method of it, or a call that only logs it.
func mayRequest(call *ir.Value) bool {
	return len(call.Results()) > 0 && (call.Op != ir.OpCall || !call.Callee.IsMethod || slices.ContainsFunc(call.Args[1:], holdsChoice))
}

// slotsIn returns the members of an object that are slots.
func slotsIn(object *ir.Value) []string {
	var members []string
	for _, f := range object.Type.Fields {
		if sdk.SlotNamed(f.Name) != sdk.NoSlot || sdk.SlotNamed(f.JSON) != sdk.NoSlot {
			members = append(members, f.Name)
		}
	}
	if object.Type.Kind == ir.Map {
		for store := range object.Stores {
			if slotOf(store) != sdk.NoSlot {
				members = append(members, store.Key())
			}
		}
	}
	return members
}

// checkLoopsAround looks at the loops around the last of a chain of calls, of which the first is a request.
func (f *endlessFinder) checkLoopsAround(chain []*ir.Value, calledBy map[*ir.Func]flow.Site) {
	call := chain[len(chain)-1]
	for loop := call.Block.Loop; loop != nil; loop = loop.Parent {
		if f.waitingExit(loop, sdk.Forced) == nil {
			continue
		}
		forced := f.alwaysForced(chain, calledBy)
		for _, c := range forced {
			if exit := f.waitingExit(loop, c.Mode); exit != nil && !f.revises(call.Func(), forced) && !f.revises(chain[0].Func(), forced) {
				f.found = append(f.found, Endless{c, loop.Place(), exit})
			}
		}
		return
	}
	if fn := call.Func(); len(chain) <= maxWrappers {
		for _, site := range f.code.Callers(fn) {
			// A wrapper with a choice of providers has no one request.
			if _, sole := f.code.SoleCallee(site.Call); sole {
				narrowed := map[*ir.Func]flow.Site{fn: site}
				maps.Copy(narrowed, calledBy)
				f.checkLoopsAround(append(slices.Clip(chain), site.Call), narrowed)
			}
		}
	}
}

func (f *endlessFinder) waitingExit(loop *ir.Loop, mode sdk.Mode) *ir.Block {
	key := loopKey{loop, mode}
	if _, known := f.exits[key]; !known {
		f.exits[key] = (&turnLoop{Choices: f.Choices, Loop: loop, forced: mode}).waitingExit()
	}
	return f.exits[key]
}

// alwaysForced returns the choices of the request that begins a chain of calls, if it is forced every time.
func (f *endlessFinder) alwaysForced(chain []*ir.Value, calledBy map[*ir.Func]flow.Site) []*Choice {
	r := f.newReader(chain[0])
	r.calledBy = calledBy
	for _, arg := range chain[0].Args {
		r.readArgument(arg.Bare(), chain[0])
	}
	if !r.onlyForces() || r.unset || slices.ContainsFunc(r.found, func(c *Choice) bool { return c.At != c.Spelt || !f.always(c.way, chain...) }) {
		return nil
	}
	return r.found
}

// readArgument reads the choices that a request gets from one of its arguments: its settings, its options, or
// the library's object that was made of them.
func (r *reader) readArgument(arg, request *ir.Value) {
	for _, member := range slotsIn(arg) {
		field, _ := arg.Type.Field(member)
		f := form{wire: true}.into(arg, arg, max(sdk.SlotNamed(member), sdk.SlotNamed(field.JSON)))
		if f.library = sdk.Of(arg.Type.Pkg); f.library != nil {
			f.row = sdk.ChoiceRow(sdk.FieldName(arg.Type, member))
		}
		r.memberSources(arg, member, func(source *step) {
			f.slots = []slot{{at: cmp.Or(outermostStore(source), arg), holder: arg}}
			r.readSource(source, f)
		})
		if slices.ContainsFunc(storesOf(arg, member), func(store *ir.Value) bool { return store.Precedes(request) }) {
			r.unset = false
		}
	}
	if sdk.Of(arg.Type.Element().Pkg) == nil || arg.Type.Kind == ir.Struct && arg.Op == ir.OpField {
		return
	}
	for store := range arg.Stores {
		if store.Text != "" && store.Text == store.Args[1].Type.Name { // embedded settings
			r.readArgument(store.Args[1].Bare(), request)
		}
	}
	options := walker{Choices: r.Choices, calledBy: r.calledBy}
	options.sources(arg, nil, func(source *step) {
		switch v := source.value; {
		case v.Op != ir.OpCall || sdk.Of(v.Callee.Pkg) == nil || r.inside[v]:
		case takesChoice(v):
			r.unset = r.unset || !v.Precedes(request) && v.Func() == request.Func() || source.passes(ir.OpPhi)
			r.readSource(source, form{})
		case arg == request.Args[0].Bare() && request.Callee != nil && runnerOf(request) != nil:
			for _, inner := range v.Args {
				r.readArgument(inner.Bare(), v)
			}
		}
	})
}

// revises reports whether fn, or a function that it calls, changes a choice by some other way than those given.
func (cs *Choices) revises(fn *ir.Func, known []*Choice) bool {
	for store := range cs.assignmentsNear(fn) {
		if slotOf(store) == sdk.NoSlot && !sdk.IsChoiceType(store.Args[0].Type) {
			continue
		}
		if !slices.ContainsFunc(known, func(c *Choice) bool { return c.way.contains(store) }) {
			return true
		}
	}
	return false
}

func runnerOf(call *ir.Value) *sdk.Runner {
	if call.Op != ir.OpCall {
		return nil
	}
	name := sdk.FuncName(call.Callee)
	for i, runner := range sdk.Runners {
		if runner.Library == name.Library && slices.ContainsFunc(runner.Starts, name.Is) {
			return &sdk.Runners[i]
		}
	}
	return nil
}

func (f *endlessFinder) checkRunner(start *ir.Value, runner *sdk.Runner) {
	for _, c := range f.alwaysForced([]*ir.Value{start}, nil) {
		funcs := []*ir.Func{start.Func()}
		for s := range c.way.all {
			funcs = append(funcs, s.value.Func())
		}
		if !mentions(funcs, runner.Steers) && !mentions(f.funcsInSight(packageOf(start)), runner.Stops) {
			f.found = append(f.found, Endless{Choice: c, Loop: start.Place()})
		}
	}
}

// funcsInSight returns the functions of a package and of the project's packages that it imports.
func (cs *Choices) funcsInSight(pkg *ir.Package) []*ir.Func {
	funcs := slices.Clone(pkg.Funcs)
	for _, path := range pkg.Imports {
		if imported := cs.code.Package(path); imported != nil {
			funcs = append(funcs, imported.Funcs...)
		}
	}
	return funcs
}

// mentions reports whether the functions use one of a library's functions or fields.
func mentions(funcs []*ir.Func, rows []string) bool {
	for _, fn := range funcs {
		for v := range fn.Values {
			switch v.Op {
			case ir.OpCall:
				if slices.ContainsFunc(rows, sdk.FuncName(v.Callee).Is) {
					return true
				}
			case ir.OpField, ir.OpStore:
				if slices.ContainsFunc(rows, sdk.FieldName(v.Args[0].Type, v.Text).Is) {
					return true
				}
			}
		}
	}
	return false
}

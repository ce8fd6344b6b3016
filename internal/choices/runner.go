package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// runnerOf returns the library's loop that a call runs, or nil, and whether it only takes a step of it.
func runnerOf(call *ir.Value) (runner *sdk.Runner, stepwise bool) {
	if call == nil || call.Op != ir.OpCall {
		return nil, false
	}
	name := sdk.FuncName(call.Callee)
	for i, row := range sdk.Runners {
		if row.Library != name.Library {
			continue
		}
		if stepwise = slices.ContainsFunc(row.Steps, name.Is); stepwise || slices.ContainsFunc(row.Starts, name.Is) {
			return &sdk.Runners[i], stepwise
		}
	}
	return nil, false
}

// isRunnerStep reports whether v is what a library's loop yields for as long as the model calls tools.
func isRunnerStep(v *ir.Value) bool {
	call, index := v.Producer()
	_, stepwise := runnerOf(call)
	return stepwise && index == 0
}

func (f *endlessFinder) checkRunner(start *ir.Value, runner *sdk.Runner, stepwise bool) {
	found := Endless{Loop: start.Place()}
	if stepwise {
		loop := start.Block.Loop
		if i := slices.IndexFunc(start.Func().Loops, func(l *ir.Loop) bool { return l.Over == start }); i >= 0 {
			loop = start.Func().Loops[i]
		}
		if loop == nil || f.waitingExit(turns{Loop: loop}, sdk.Forced) == nil {
			return
		}
		found.Loop = loop.Place()
	}
	for _, c := range f.alwaysForced([]*ir.Value{start}, scope{}) {
		funcs := []*ir.Func{start.Func()}
		for s := range c.way.all {
			funcs = append(funcs, s.value.Func())
		}
		if found.Choice = c; !mentions(funcs, runner.Steers) && !mentions(f.funcsInSight(packageOf(start)), runner.Stops) {
			f.found = append(f.found, found)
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

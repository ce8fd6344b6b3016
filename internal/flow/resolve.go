package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

func (p *Program) resolveCalls() {
	p.callGraph = callGraph{
		targets: map[*ir.Value]*ir.Func{}, callers: map[*ir.Func][]*ir.Value{}, callbacks: map[*ir.Func][]*ir.Value{},
		closures: map[*ir.Func]*ir.Value{}, dispatchers: map[string]*ir.Func{},
	}
	byMethod := map[string][]*ir.Declared{}
	for _, pkg := range p.Packages {
		for i, declared := range pkg.Declared {
			for _, m := range declared.Methods {
				byMethod[m.Name] = append(byMethod[m.Name], &pkg.Declared[i])
			}
		}
	}
	resolved := map[*ir.Callee]*ir.Func{}
	named := func(callee *ir.Callee) *ir.Func {
		fn, known := resolved[callee]
		if !known {
			if fn = p.funcs[callee.Key]; callee.Interface != nil && p.Owns(callee.Pkg) {
				fn = p.interfaceDispatcher(callee, byMethod)
			}
			resolved[callee] = fn
		}
		return fn
	}

	var indirect []*ir.Value
	for v := range p.Values(ir.OpFunc, ir.OpCallValue, ir.OpCall) {
		switch v.Op {
		case ir.OpFunc:
			if v.Callee == nil {
				p.closures[p.funcs[v.Text]] = v
			}
		case ir.OpCallValue:
			indirect = append(indirect, v)
		case ir.OpCall:
			if fn := named(v.Callee); fn != nil {
				p.connect(v, fn)
			} else {
				p.noteCallbacks(v)
			}
		}
	}
	p.resolveFuncValues(indirect, func(v *ir.Value) *ir.Func {
		if v.Callee != nil {
			return named(v.Callee)
		}
		return p.funcs[v.Text]
	})
	p.findFilledParams()
}

func (p *Program) connect(call *ir.Value, fn *ir.Func) {
	if len(call.Args) == len(fn.Params) {
		p.targets[call] = fn
		p.callers[fn] = append(p.callers[fn], call)
	}
}

func (p *Program) noteCallbacks(call *ir.Value) {
	for _, arg := range call.Args {
		if arg.Op == ir.OpFunc && p.funcs[arg.Text] != nil && carriageOf(call.Callee) == collection {
			p.callbacks[p.funcs[arg.Text]] = append(p.callbacks[p.funcs[arg.Text]], call)
		}
	}
}

func (p *Program) interfaceDispatcher(callee *ir.Callee, byMethod map[string][]*ir.Declared) *ir.Func {
	parts := []string{callee.Name}
	for _, m := range callee.Interface {
		parts = append(parts, m.Name+" "+m.Signature)
	}
	key := strings.Join(parts, "|")
	if fn, known := p.dispatchers[key]; known {
		return fn
	}
	candidates := byMethod[callee.Name]
	for _, m := range callee.Interface {
		if rarer := byMethod[m.Name]; len(rarer) < len(candidates) {
			candidates = rarer
		}
	}
	var callees []binding
	seen := map[*ir.Func]bool{}
	for _, declared := range candidates {
		lacking := slices.ContainsFunc(callee.Interface, func(want ir.Method) bool {
			return !slices.ContainsFunc(declared.Methods, func(m ir.Method) bool { return m.Fits(want) })
		})
		if fn := p.Method(declared.Type, callee.Name); !lacking && fn != nil && !seen[fn] {
			seen[fn] = true
			callees = append(callees, binding{fn: fn})
		}
	}
	return p.dispatcher(key, callees, 0)
}

// A binding is a callee, with its receiver if it is a method value.
type binding struct {
	fn       *ir.Func
	receiver *ir.Value
}

// resolveFuncValues finds the functions that reach each call of a function value.
// A target found in one round can carry further functions, so it repeats until nothing changes.
func (p *Program) resolveFuncValues(calls []*ir.Value, funcOf func(*ir.Value) *ir.Func) {
	for changed := true; changed; {
		changed = false
		trace := p.NewTrace(Policy{ByField: true})
		type question struct {
			fork  *Node
			arity int
		}
		asked := make([]question, len(calls))
		for i, call := range calls {
			asked[i] = question{trace.From(call.Args[0]).Fork(), len(call.Args) - 1}
		}
		answers, outgrown := map[question]*ir.Func{}, map[*ir.Func]bool{}
		for i, call := range calls {
			target, known := answers[asked[i]]
			if !known {
				target = p.valueDispatcher(asked[i].fork.Ends(), asked[i].arity, funcOf)
				answers[asked[i]] = target
			}
			if old := p.targets[call]; target != nil && (old == nil || len(old.Returns) < len(target.Returns)) {
				p.connect(call, target)
				outgrown[old], changed = true, true
			}
		}
		delete(outgrown, nil)
		for old := range outgrown {
			p.callers[old] = slices.DeleteFunc(p.callers[old], func(call *ir.Value) bool { return p.targets[call] != old })
		}
	}
}

// valueDispatcher returns the dispatcher for those of the ends that are functions of the given arity, or nil.
func (p *Program) valueDispatcher(ends []*Node, arity int, funcOf func(*ir.Value) *ir.Func) *ir.Func {
	var callees []binding
	for _, end := range ends {
		if v := end.Value; v.Op == ir.OpFunc && end.IsWhole() {
			if b := bind(v, funcOf(v)); b.fn != nil && b.arity() == arity {
				callees = append(callees, b)
			}
		}
	}
	slices.SortStableFunc(callees, func(a, b binding) int { return cmp.Compare(a.fn.Key, b.fn.Key) })
	callees = slices.CompactFunc(callees, func(a, b binding) bool { return a.fn == b.fn })
	keys := make([]string, len(callees))
	for i, b := range callees {
		keys[i] = b.fn.Key
	}
	return p.dispatcher(strings.Join(keys, " "), callees, 1)
}

func bind(v *ir.Value, fn *ir.Func) binding {
	if len(v.Args) > 0 {
		return binding{fn, v.Args[0]}
	}
	return binding{fn: fn}
}

func (b binding) arity() int {
	if b.receiver != nil {
		return len(b.fn.Params) - 1
	}
	return len(b.fn.Params)
}

var opaque = &ir.Type{}

// dispatcher returns the function that passes its parameters, after the first skip, to each callee.
// It has one return for each.
func (p *Program) dispatcher(key string, callees []binding, skip int) *ir.Func {
	if fn, known := p.dispatchers[key]; known || len(callees) == 0 {
		return fn
	}
	model := callees[0]
	fn := &ir.Func{Key: key, Results: model.fn.Results}
	block := &ir.Block{Func: fn}
	fn.Blocks = []*ir.Block{block}
	emit := func(op ir.Op, t *ir.Type, index int, args ...*ir.Value) *ir.Value {
		v := &ir.Value{Op: op, Type: t, Index: int16(index), Args: args, Block: block}
		block.Values = append(block.Values, v)
		return v
	}
	anything := &ir.Type{Kind: ir.Any}
	for i := range skip + model.arity() {
		fn.Params = append(fn.Params, emit(ir.OpParam, anything, i))
	}
	for _, callee := range callees {
		args := fn.Params[skip:]
		if callee.receiver != nil {
			args = append([]*ir.Value{callee.receiver}, args...)
		}
		call := emit(ir.OpCall, opaque, 0, args...)
		call.Callee = &ir.Callee{Key: callee.fn.Key}
		p.connect(call, callee.fn)
		var results []*ir.Value
		for i, t := range fn.Results {
			results = append(results, emit(ir.OpExtract, t, i, call))
		}
		fn.Returns = append(fn.Returns, emit(ir.OpReturn, opaque, 0, results...))
	}
	for _, call := range block.Values {
		if call.Op == ir.OpCall {
			for _, param := range fn.Params[skip:] {
				param.Uses = append(param.Uses, call)
			}
		}
	}
	p.dispatchers[key] = fn
	return fn
}

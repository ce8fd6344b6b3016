package flow

import "github.com/toolvet/toolvet/internal/ir"

// A callGraph gives each call at most one target. A call with several possible
// callees targets a dispatcher: a made-up function that calls them all. So m calls
// of an interface with n implementations cost m+n edges, not m×n.
type callGraph struct {
	targets     map[*ir.Value]*ir.Func
	callers     map[*ir.Func][]*ir.Value
	callbacks   map[*ir.Func][]*ir.Value // the calls, as of slices.IndexFunc, that run it on their first argument's elements
	closures    map[*ir.Func]*ir.Value
	dispatchers map[string]*ir.Func
}

// Target returns the function that a call enters, which may be a dispatcher, or nil.
// The call's arguments correspond to its parameters.
func (p *Program) Target(call *ir.Value) *ir.Func { return p.targets[call] }

// IsDispatcher reports whether fn stands for the possible callees of a dynamic call.
func IsDispatcher(fn *ir.Func) bool { return fn.File == nil }

// A Site is a call together with one of the project's functions that it may run.
type Site struct {
	Call   *ir.Value
	Callee *ir.Func
	via    *ir.Value // the dispatcher's own call, if any
}

// Arg returns what the call passes for a parameter of the callee.
func (s Site) Arg(param *ir.Value) *ir.Value {
	if s.via == nil {
		return s.Call.Args[param.Index]
	}
	arg := s.via.Args[param.Index]
	if arg.Func() == s.via.Func() {
		return s.Call.Args[arg.Index]
	}
	return arg // the receiver of a method value
}

// Callees returns the project's functions that a call may run.
func (p *Program) Callees(call *ir.Value) []Site {
	target := p.targets[call]
	switch {
	case target == nil:
		return nil
	case !IsDispatcher(target):
		return []Site{{call, target, nil}}
	}
	var sites []Site
	for v := range target.Values {
		if callee := p.targets[v]; callee != nil && !IsDispatcher(callee) {
			sites = append(sites, Site{call, callee, v})
		}
	}
	return sites
}

// SoleCallee returns the callee of a call that has exactly one, named or held in a variable.
func (p *Program) SoleCallee(call *ir.Value) (Site, bool) {
	if target := p.targets[call]; target == nil || IsDispatcher(target) && len(target.Returns) != 1 {
		return Site{}, false
	}
	sites := p.Callees(call)
	if len(sites) != 1 {
		return Site{}, false
	}
	return sites[0], true
}

// Callers returns the calls that may run fn.
func (p *Program) Callers(fn *ir.Func) []Site {
	var sites []Site
	for _, call := range p.callers[fn] {
		if !IsDispatcher(call.Func()) {
			sites = append(sites, Site{call, fn, nil})
			continue
		}
		for _, outer := range p.callers[call.Func()] {
			if !IsDispatcher(outer.Func()) {
				sites = append(sites, Site{outer, fn, call})
			}
		}
	}
	return sites
}

// IsDynamic reports whether a call goes through a function value or one of the project's interfaces.
func (p *Program) IsDynamic(call *ir.Value) bool {
	if call.Op == ir.OpCallValue {
		return call.Args[0].Bare().Op != ir.OpFunc
	}
	return call.Callee.Interface != nil && p.Owns(call.Callee.Pkg)
}

// DirectCallers returns the calls whose target is fn, those in dispatchers among them.
// Unlike Callers it does not multiply out, so a walk up the whole graph stays linear.
func (p *Program) DirectCallers(fn *ir.Func) []*ir.Value { return p.callers[fn] }

// Closure returns the value that a function literal is in its parent. It is nil for a declared function.
func (p *Program) Closure(fn *ir.Func) *ir.Value { return p.closures[fn] }

// FuncLiteral is the reverse of Closure: it returns the function literal that v is, or nil.
func (p *Program) FuncLiteral(v *ir.Value) *ir.Func {
	if fn := p.funcs[v.Text]; v.Op == ir.OpFunc && fn != nil && fn.Parent != nil {
		return fn
	}
	return nil
}

package retries

import (
	"path"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

func isMark(pkg, name string) bool {
	library := sdk.RetrierOf(pkg)
	return library != nil && slices.Contains(library.Marks, name)
}

func isDelay(callee *ir.Callee) bool {
	library := sdk.RetrierOf(callee.Pkg)
	return library != nil && slices.Contains(library.Delays, callee.Name)
}

// markerBeneath returns the retry library whose mark fn, or what it calls, gives to some error; or nil.
func (f *finder) markerBeneath(fn *ir.Func) *sdk.Retrier {
	library, known := f.markers[fn]
	if known || fn == nil || !f.usesRetrier {
		return library
	}
	f.markers[fn] = nil
	for v := range fn.Values {
		switch {
		case library != nil:
		case v.Op == ir.OpNew && isMark(v.Type.Pkg, v.Type.Name):
			library = sdk.RetrierOf(v.Type.Pkg)
		case v.Op == ir.OpCall && isMark(v.Callee.Pkg, v.Callee.Name):
			library = sdk.RetrierOf(v.Callee.Pkg)
		case v.IsCall():
			library = f.markerBeneath(f.Target(v))
		}
	}
	f.markers[fn] = library
	return library
}

// A setting is a call, literal or field of a retry library that goes into a retry.
type setting struct {
	pkg, name string
	operands  []*ir.Value // without a receiver, or the settings that it wraps
}

// in reports whether the setting is in one of its library's lists.
func (s setting) in(list []string) bool {
	if len(s.operands) > 0 {
		if value, ok := s.operands[0].Const(); ok && slices.Contains(list, s.name+"="+value) {
			return true
		}
	}
	return slices.Contains(list, s.name) || slices.Contains(list, path.Base(s.pkg)+"/"+s.name)
}

// A policy is all that one call tells a retry library.
type policy struct {
	*finder
	library  *sdk.Retrier
	settings []setting
	seen     map[*ir.Value]bool
	// partial is set when some of it comes from where it cannot be seen.
	partial bool
	// heedsContext is set when it has a context that can end.
	heedsContext bool
}

func (p *policy) has(list []string) bool {
	return slices.ContainsFunc(p.settings, func(s setting) bool { return s.in(list) })
}

func (p *policy) owns(pkg string) bool { return sdk.RetrierOf(pkg) == p.library }

// addCall adds a call of the library, the settings that it is given, and what is done to its result.
func (p *policy) addCall(call *ir.Value) {
	s := setting{pkg: call.Callee.Pkg, name: call.Callee.Name}
	for _, arg := range call.Args {
		switch t := arg.Type.Element(); {
		case t.IsContext():
			p.heedsContext = p.heedsContext || !arg.Calls("context.Background") && !arg.Calls("context.TODO")
		case p.owns(t.Pkg) && (t.Kind != ir.Function || t != arg.Type || t.Name == p.library.PolicyFunc):
			p.addValue(arg)
		case arg.Is(ir.Packed):
			s.operands = append(s.operands, arg.Elements()...)
		default:
			s.operands = append(s.operands, arg)
		}
	}
	p.settings = append(p.settings, s)
}

// addValue adds the settings that v may be.
func (p *policy) addValue(v *ir.Value) {
	for n := range p.Identity.From(v).All {
		at := n.Value
		if at.Op == ir.OpParam && at.Func().Exported() && !p.Complete() {
			p.partial = true
		}
		p.addChanges(at)
		if !n.IsEnd() || p.seen[at] {
			continue
		}
		p.seen[at] = true
		switch call, _ := at.Producer(); {
		case call != nil && call.Op == ir.OpCall && p.owns(call.Callee.Pkg):
			p.addCall(call)
		case at.Op == ir.OpNew && p.owns(at.Type.Pkg):
			p.settings = append(p.settings, setting{pkg: at.Type.Pkg, name: at.Type.Name})
		case !at.IsNil():
			p.partial = true
		}
	}
}

// addChanges adds the fields that are set in v, and the calls that change it in place, as a builder's do.
func (p *policy) addChanges(v *ir.Value) {
	for _, use := range v.Uses {
		switch {
		case p.seen[use] || len(use.Args) == 0 || use.Args[0] != v || !p.owns(v.Type.Pkg):
		case use.Op == ir.OpStore:
			p.seen[use] = true
			p.settings = append(p.settings, setting{v.Type.Pkg, use.Text, use.Args[1:]})
		case use.Op == ir.OpCall && use.Callee.IsMethod && p.owns(use.Callee.Pkg) && !slices.Contains(p.library.Runs, use.Callee.Name):
			p.seen[use] = true
			p.addCall(use)
			p.addChanges(use)
		}
	}
}

// checkLibraryCall judges a call if it hands a function to a retry library.
func (f *finder) checkLibraryCall(call *ir.Value) {
	if !f.usesRetrier {
		return
	}
	library := sdk.RetrierOf(call.Callee.Pkg)
	if library == nil || !slices.Contains(library.Runs, call.Callee.Name) {
		return
	}
	operation := slices.IndexFunc(call.Args, func(arg *ir.Value) bool { return arg.Type.Kind == ir.Function && !isPolicy(call, arg) })
	if operation < 0 {
		return
	}
	p := &policy{finder: f, library: library, seen: map[*ir.Value]bool{}}
	p.addCall(call)
	if p.has(library.Once) || library.Policies != nil && !p.has(library.Policies) {
		return
	}
	var uses []Retry
	for _, fn := range f.FuncsOf(call.Args[operation]) {
		r := f.placed(f.attemptAt(nil, p.sequel(fn)).judgeBody(fn, Unrelated), fn)
		if r.Subject <= UnderHandler && waits(call) || f.supervises(call) {
			continue
		}
		if named := f.namedSubject(fn); r.Subject < named && fn.Parent == nil {
			r.Subject = named
		}
		uses = append(uses, f.placed(r, call.Func()))
	}
	r := worst(uses)
	if r.Flaw == Sound || r.Flaw == Unbounded {
		p.findListedCategory(&r)
	}
	r.At, r.Library, r.Remedy = call.Place(), library.Name, library.Remedy
	f.add(r)
}

// isPolicy reports whether an argument is the library's backoff, which may be given as a function.
func isPolicy(call, arg *ir.Value) bool { return arg == call.Arg("b") }

// findListedCategory makes r Permanent if the policy lists such a category among the errors to retry.
func (p *policy) findListedCategory(r *Retry) {
	for _, s := range p.settings {
		if !s.in(p.library.RetryOn) {
			continue
		}
		for _, operand := range s.operands {
			names := p.namesIn(operand)
			if i := slices.IndexFunc(names, namesPermanent); i >= 0 {
				r.Flaw, r.Category, r.Test = Permanent, names[i], operand.Place()
				return
			}
		}
	}
}

// sequel tells what the library does with the results of fn.
func (p *policy) sequel(fn *ir.Func) sequel {
	library := p.library
	return func(s *scenario, results []fact) verdict {
		if fn.ErrorResult() < 0 || results[fn.ErrorResult()].known == absent {
			return verdict{}
		}
		err := results[fn.ErrorResult()]
		retries := truth((err.mark == marked) == library.OptIn)
		if err.mark == maybeMarked || err.known == unknown {
			retries = fact{telling: true}
		}
		if p.has(library.RetryIf) {
			retries = p.ask(s, library.RetryIf, err)
		}
		retries = retries.and(p.ask(s, library.AbortIf, err).not())
		if p.has(library.Gates) || p.has(library.RetryOn) || p.partial && library.RetryIf != nil {
			retries = fact{telling: true}
		}
		endless := p.has(library.Endless) && !p.has(library.Caps) && !p.heedsContext && !p.partial
		return verdict{repeats: !retries.is(false), gated: retries.decides(), limited: !endless || retries.limiting}
	}
}

// ask returns whether any of the predicates that are set by the listed settings holds of an error.
func (p *policy) ask(s *scenario, list []string, err fact) fact {
	answer := truth(false)
	for _, setting := range p.settings {
		if setting.in(list) && len(setting.operands) > 0 {
			answer = answer.not().and(s.ask(setting.operands[len(setting.operands)-1], err, "").not()).not()
		}
	}
	return answer
}

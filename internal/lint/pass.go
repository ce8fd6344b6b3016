package lint

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Pass is one rule's run over a program.
type Pass struct {
	*toolcode.Code
	rule *Rule
	run  *run
}

// A Fault is a finding before its places are resolved.
type Fault struct {
	Kind    Kind
	At      ir.Place
	Message string
	Related []Step
	// Certain marks a sure API rejection or panic.
	Certain bool
	Repair  finding.Repair
	// AlsoAt lists further places at which a directive silences it.
	AlsoAt []ir.Place
}

// A Step is a related place.
type Step struct {
	At      ir.Place
	Message string
}

// Report adds a finding, unless it is filtered out or the rule has one at that place already.
func (p *Pass) Report(f Fault) {
	silenced := false
	for _, at := range append(f.AlsoAt, f.At) {
		silenced = p.run.filter.Silences(p.rule.Name, at) || silenced
	}
	key := reportKey{p.rule.Name, f.At.File.Path, int(f.At.Start)}
	if silenced || f.At.File.Generated || f.Kind.Strict && !p.rule.strict || p.run.reported[key] {
		return
	}
	p.run.reported[key] = true
	out := finding.Finding{
		Rule: p.rule.Name, Kind: f.Kind.Name, Location: p.Locate(f.At), Message: f.Message,
		Function: p.run.functionAt(f.At), Certain: f.Certain, Repair: f.Repair,
	}
	type line struct {
		file   string
		number int
	}
	shown := map[line]bool{{out.File, out.Line}: true}
	for _, step := range f.Related {
		related := finding.Step{Location: p.Locate(step.At), Message: step.Message}
		if at := (line{related.File, related.Line}); !shown[at] {
			shown[at] = true
			out.Related = append(out.Related, related)
		}
	}
	p.run.outcome.Findings = append(p.run.outcome.Findings, out)
}

// Locate resolves a place to lines and columns.
func (p *Pass) Locate(at ir.Place) finding.Location { return p.run.sources.locate(at) }

// Quote returns the source text at a place, on one line and shortened, for a message.
func (p *Pass) Quote(at ir.Place) string { return p.run.sources.quote(at) }

// Recognised adds a piece of tool code to what toolvet list shows.
func (p *Pass) Recognised(at ir.Place, what, library, protocol string) {
	p.run.outcome.Recognised = append(p.run.outcome.Recognised, Site{p.Locate(at), what, library, protocol})
}

// Shared returns build's view of the program, which is built once for all the rules that ask.
func Shared[T any](p *Pass, build func(*toolcode.Code) T) T {
	key := reflect.TypeFor[T]()
	if _, built := p.run.shared[key]; !built {
		p.run.shared[key] = build(p.Code)
	}
	return p.run.shared[key].(T)
}

// functionAt names the declaration that contains a place.
func (r *run) functionAt(at ir.Place) string {
	if r.declarations == nil {
		r.declarations = map[*ir.File][]*ir.Func{}
		for _, fn := range r.program.Funcs {
			if fn.Name != "" {
				r.declarations[fn.File] = append(r.declarations[fn.File], fn)
			}
		}
	}
	funcs := r.declarations[at.File]
	i, _ := slices.BinarySearchFunc(funcs, at.Start+1, func(fn *ir.Func, offset int32) int { return cmp.Compare(fn.Span.End, offset) })
	if i < len(funcs) && funcs[i].Span.Contains(at.Span) {
		return funcs[i].Label()
	}
	return ""
}

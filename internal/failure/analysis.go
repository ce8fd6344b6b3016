// Package failure knows where errors come from, where they become text for the model,
// and which code runs only after something has failed.
package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// An Analysis answers questions about the failures in a program. It computes what it is asked for.
type Analysis struct {
	*toolcode.Code

	causes     *flow.Trace // from an error to what it is made of
	classes    map[*flow.Node]Class
	byExposure *flow.Ranking
	byEffect   *flow.Ranking
	byClass    [Panic + 1]*flow.Ranking

	sent    *flow.Trace // from a result to all the text in it
	wording *flow.Trace // from a result to its whole text

	callerless *flow.Ranking // over the trace of identity, as is spelling
	spelling   *flow.Ranking
	failing    *flow.Ranking // over wording

	// Answers that are kept. The last three are nil until they are needed.
	checks     map[*ir.Func]bool
	examines   map[*ir.Func]bool
	pure       map[*ir.Func]bool
	tidy       map[*ir.Func]bool
	wordsmiths map[*ir.Func]bool
	paths      map[*ir.Block]*Path
	returned   map[*ir.Func][]ReturnedFailure
	agentLoops map[*ir.Func]bool
	serving    map[*ir.Func]bool
	sentValues map[*ir.Value]bool
}

// Analyze returns the analysis of a program.
func Analyze(code *toolcode.Code) *Analysis {
	a := &Analysis{
		Code:       code,
		classes:    map[*flow.Node]Class{},
		checks:     map[*ir.Func]bool{},
		tidy:       map[*ir.Func]bool{},
		pure:       map[*ir.Func]bool{},
		returned:   map[*ir.Func][]ReturnedFailure{},
		examines:   map[*ir.Func]bool{},
		paths:      map[*ir.Block]*Path{},
		wordsmiths: map[*ir.Func]bool{},
	}
	a.causes = code.NewTrace(flow.Policy{Content: true, Visit: a.visitCause})
	a.sent = code.NewTrace(flow.Policy{Content: true, Visit: a.visitSent})
	a.wording = code.NewTrace(flow.Policy{Visit: a.visitWording})
	a.byExposure = flow.NewRanking(func(n *flow.Node) int { return a.exposure(a.originAt(n)) })
	a.byEffect = flow.NewRanking(func(n *flow.Node) int { return effect(a.originAt(n)) })
	a.spelling = flow.NewRanking(rankSpelling)
	a.callerless = flow.NewSearch(a.isCallerless)
	a.failing = flow.NewSearch(a.isFailureText)
	return a
}

func rankIf(notable bool) int {
	if notable {
		return 1
	}
	return 0
}

// sees reports whether other is pkg or one of its imports, so that every driver has it at hand when it checks pkg.
func sees(pkg, other *ir.Package) bool {
	return pkg == other || slices.Contains(pkg.Imports, other.Path)
}

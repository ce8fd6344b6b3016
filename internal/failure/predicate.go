package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// nilTest is [ir.Guard.NilTest] that also sees through the project's predicates, such as failed(err).
func (a *Analysis) nilTest(g ir.Guard) (v *ir.Value, isNil bool) { return a.nilTestWithin(g, nil) }

func (a *Analysis) nilTestWithin(g ir.Guard, callers []*ir.Func) (tested *ir.Value, isNil bool) {
	if v, isNil := g.NilTest(); v != nil || g.Cond == nil {
		return v, isNil
	}
	call, holds := g.Plain()
	site, ok := a.SoleCallee(call)
	if !ok || !takesError(call) || slices.Contains(callers, site.Callee) {
		return nil, false
	}
	// Every return that can give this answer must say the same of one parameter.
	for _, ret := range site.Callee.Returns {
		test := ir.Guard{Cond: ret.Args[0], Holds: holds}
		if answer, fixed := test.Cond.Const(); fixed {
			if (answer == "true") != holds {
				continue
			}
			test = innermostGuard(ret.Block)
		}
		param, paramIsNil := a.nilTestWithin(test, append(callers, site.Callee))
		if param == nil || param.Op != ir.OpParam || param.Func() != site.Callee || tested != nil && (tested != site.Arg(param).Bare() || isNil != paramIsNil) {
			return nil, false
		}
		tested, isNil = site.Arg(param).Bare(), paramIsNil
	}
	return tested, isNil
}

func innermostGuard(b *ir.Block) ir.Guard {
	for g := range b.Guards {
		return g
	}
	return ir.Guard{}
}

package toolcode

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// NilTest is [ir.Guard.NilTest] that also sees through the project's predicates, such as failed(err).
func (c *Code) NilTest(g ir.Guard) (v *ir.Value, isNil bool) { return c.nilTestWithin(g, nil) }

func (c *Code) nilTestWithin(g ir.Guard, callers []*ir.Func) (tested *ir.Value, isNil bool) {
	if v, isNil := g.NilTest(); v != nil || g.Cond == nil {
		return v, isNil
	}
	call, holds := g.Plain()
	site, ok := c.SoleCallee(call)
	if !ok || !slices.ContainsFunc(call.Args, func(arg *ir.Value) bool { return arg.Type.IsError }) || slices.Contains(callers, site.Callee) {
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
		param, paramIsNil := c.nilTestWithin(test, append(callers, site.Callee))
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

package toolcode

import (
	"slices"
	"strconv"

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

// LengthTest returns the list whose length a guard compares with limit, in whatever spelling,
// and whether the guard keeps it within that limit. The list is nil for another guard.
func LengthTest(g ir.Guard, limit int) (list *ir.Value, within bool) {
	cond, holds := g.Plain()
	if cond.Op != ir.OpBinary || !cond.Args[0].Bare().Calls("len") {
		return nil, false
	}
	list = cond.Args[0].Bare().Args[0].Bare()
	bound, _ := cond.Args[1].Const()
	if cond.Text == "<" || cond.Text == ">=" {
		limit++
	}
	if bound != strconv.Itoa(limit) {
		return nil, false
	}
	return list, holds == (cond.Text == "==" || cond.Text == "<" || cond.Text == "<=")
}

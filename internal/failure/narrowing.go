package failure

import "github.com/toolvet/toolvet/internal/ir"

// narrowed returns the project's sentinel, or the value of its error type, that an error is known to be where it is mentioned.
func (a *Analysis) narrowed(mention *ir.Value) *ir.Value {
	for g := range mention.Block.NearGuards {
		if known := a.narrowedBy(g, mention.Bare()); known != nil {
			return known
		}
	}
	return nil
}

// narrowedAt is narrowed for an operand of a phi, by the condition under which it enters.
func (a *Analysis) narrowedAt(phi, operand *ir.Value) *ir.Value {
	const few = 8 // a phi with more operands is a long switch, and each would be looked for among all
	if phi.Op != ir.OpPhi || len(phi.Args) > few {
		return nil
	}
	var known *ir.Value
	for i, arg := range phi.Args {
		if arg == operand {
			if known = a.narrowedBy(phi.Block.Preds[i].Edge(phi.Block), operand.Bare()); known == nil {
				return nil
			}
		}
	}
	return known
}

func (a *Analysis) narrowedBy(g ir.Guard, err *ir.Value) *ir.Value {
	if g.Cond == nil {
		return nil
	}
	x, y, holds := g.Comparison()
	cond, is := g.Plain()
	switch site, isOwn := a.SoleCallee(cond); {
	case cond.Calls("errors.Is"), cond.Calls("errors.As"):
		x, y, holds = cond.Args[0].Bare(), cond.Args[1].Bare(), is
	case cond.Op == ir.OpOK && cond.Args[0].Op == ir.OpAssert:
		x, y, holds = cond.Args[0].Args[0].Bare(), cond.Args[0], is
	case isOwn && len(cond.Args) == 1 && len(site.Callee.Params) == 1 && cond.Args[0].Bare() == err && len(site.Callee.Returns) == 1:
		if test := site.Callee.Returns[0].Args[0]; a.Target(test.Bare()) == nil {
			return a.narrowedBy(ir.Guard{Cond: test, Holds: is}, site.Callee.Params[0])
		}
	}
	if !holds || x != err || y == err {
		return nil
	}
	pkg := y.Type.Pkg
	if y.Op == ir.OpGlobal {
		pkg, _ = y.Global()
	}
	if a.Owns(pkg) && y.Type.IsError {
		return y
	}
	return nil
}

package toolcode

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// helperCalls returns a result for each call of r's function, if that is a helper which builds r from its parameters.
func (c *Code) helperCalls(r *Result, siblings []*Result) []*Result {
	fn := r.At.Func()
	if r.At.Block.Loop != nil || c.HandlerOf(fn) != nil || !c.isMainResult(r, siblings) {
		return nil
	}
	params := func(values []*ir.Value) (found []*ir.Value) {
		for _, value := range values {
			for v := range c.Inputs(value, DoesWork) {
				if v.Op == ir.OpParam && v.Func() == fn && !slices.Contains(found, v) && !v.IsReceiver() {
					found = append(found, v)
				}
			}
		}
		return found
	}
	textParams := params(r.Texts)
	if len(textParams)+len(params(r.IDs)) == 0 && (len(fn.Blocks) > 1 || len(r.Texts) == 0) ||
		slices.ContainsFunc(r.Texts, c.comesOfWork) {
		return nil
	}
	var calls []*Result
	for _, site := range c.Callers(fn) {
		if _, sole := c.SoleCallee(site.Call); !sole || c.resultAt[site.Call] != nil || site.Call.Op == ir.OpCall && c.IsDynamic(site.Call) {
			continue
		}
		passed := func(values []*ir.Value) (args []*ir.Value) {
			for _, v := range values {
				if param := Unwrapped(v); param.Op == ir.OpParam && param.Func() == fn {
					v = site.Arg(param)
				}
				args = append(args, v)
			}
			return args
		}
		call := *r
		call.At, call.Inner = site.Call, r
		call.IDs, call.Tools, call.Flags, call.roles = passed(r.IDs), passed(r.Tools), passed(r.Flags), passed(r.roles)
		if len(textParams) > 0 {
			call.Texts = passed(textParams)
		}
		for _, made := range site.Call.Results() {
			c.addLaterStores(&call, made)
		}
		c.resultAt[site.Call] = &call
		calls = append(calls, &call)
	}
	return calls
}

func (c *Code) comesOfWork(v *ir.Value) bool {
	for input := range c.Inputs(v, DoesWork) {
		if DoesWork(input) {
			return true
		}
	}
	return false
}

// isMainResult reports whether r is what its function builds unless something fails on the way.
func (c *Code) isMainResult(r *Result, siblings []*Result) bool {
	main := slices.DeleteFunc(slices.Clone(siblings[:min(len(siblings), maxHelperResults+1)]), func(s *Result) bool {
		for g := range s.At.Block.NearGuards {
			if v, isNil := c.NilTest(g); v != nil && !isNil && v.Type.IsError && v.Op != ir.OpParam {
				return true
			}
		}
		return false
	})
	sameFlag := !slices.ContainsFunc(main, func(s *Result) bool { return s.Flag() != r.Flag() })
	return len(siblings) <= maxHelperResults && sameFlag && r == cmp.Or(main...)
}

// A function that builds more results than this is a tool, not a constructor.
const maxHelperResults = 4

package retries

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A round is the way from a failed call to its next attempt: round a cycle, or out of and into the function body.
type round struct {
	*scenario
	call *ir.Value
	cycle
	body *ir.Func
}

// changesInput reports whether the next attempt differs from the last: another item or target, or a new question.
func (r round) changesInput() bool {
	read := map[*ir.Value]bool{}
	changes := false
	for i, arg := range r.call.Args {
		changes = !r.isAttemptNumber(i) && r.varies(arg, read) || changes
	}
	for b := range r.trail {
		if b.Func != r.call.Func() {
			continue
		}
		for _, v := range b.Values {
			changes = changes || v != r.call && (r.takesInput(v) || r.alters(v, read))
		}
	}
	return changes
}

func (r round) inside(v *ir.Value) bool { return r.trail[v.Block] || v.Func() == r.body }

var (
	attemptWords  = words.List("attempt, attempts, try, tries, retry, retries")
	choosingVerbs = words.List("next, pick, choose, select, rotate, pop, dequeue, random, shift")
)

// isAttemptNumber reports whether an argument only tells the operation which attempt this is.
func (r round) isAttemptNumber(index int) bool {
	v := r.call.Args[index].Bare()
	if v.Op == ir.OpBinary && v.Args[1].IsConst("1") {
		v = v.Args[0].Bare()
	}
	if v.Type.Kind != ir.Number || v.Op != ir.OpPhi && v.Op != ir.OpNext && v.Op != ir.OpParam {
		return false
	}
	name := r.quote(v.Place())
	if fn := r.Target(r.call); fn != nil && !flow.IsDispatcher(fn) {
		param := fn.Params[index]
		if slices.ContainsFunc(param.Uses, func(use *ir.Value) bool { return use.Op == ir.OpIndex || use.Text == "%" }) {
			return false
		}
		name += " " + param.Text
	}
	_, callee := toolcode.CalledName(r.call)
	return attemptWords.In(name) || calledParam(r.call) != nil && attemptWords.In(callee+" "+r.call.Func().Name)
}

// varies reports whether v can differ from one attempt to the next. It adds what v is made of to seen.
func (r round) varies(v *ir.Value, seen map[*ir.Value]bool) bool {
	if seen[v] || v.Type.IsContext() || isTime(v.Type) || len(seen) > maxSteps {
		return false
	}
	if seen[v] = true; !r.inside(v) && v.Op != ir.OpField && v.Op != ir.OpMention {
		return false
	}
	inputs := v.Args
	switch v.Op {
	case ir.OpParam:
		if r.again != nil {
			return r.differs(r.passed(v), v, map[*ir.Value]bool{})
		}
		return v.Type.Kind == ir.Number && r.body != nil && r.body.Parent != nil // it is told the attempt
	case ir.OpPhi:
		if v.Block == r.head {
			return r.differs(v, v, nil)
		}
		if test := v.Block.Idom().Cond; test != nil && !test.Type.IsError {
			inputs = append(slices.Clip(inputs), test)
		}
	case ir.OpNext:
		if r.loop != nil && v.Block == r.loop.Body {
			return true
		}
	case ir.OpJoin:
		if slices.ContainsFunc(v.Args[1:], func(arg *ir.Value) bool { return r.inside(arg) || arg.Func() != v.Args[0].Func() }) {
			return true
		}
	case ir.OpStore:
		if attemptWords.In(v.Key()) {
			return false
		}
		inputs = v.Args[1:]
	case ir.OpCall, ir.OpCallValue:
		if _, name := toolcode.CalledName(v); choosingVerbs.Begins(name) || v.Op == ir.OpCall && strings.Contains(v.Callee.Pkg, "/rand") {
			return true
		}
	}
	changes := false
	for _, input := range inputs {
		changes = r.varies(input, seen) || changes
	}
	if v.Op != ir.OpParam && v.Op != ir.OpGlobal {
		for by := range r.Writes(v) {
			changes = r.varies(by, seen) || changes
		}
	}
	return changes
}

// differs reports whether v can be something other than old on the way round. With no seen, v is old's phi.
func (r round) differs(v, old *ir.Value, seen map[*ir.Value]bool) bool {
	switch v = v.Bare(); {
	case seen == nil:
		seen = map[*ir.Value]bool{}
	case v == old || seen[v]:
		return false
	case v.Op != ir.OpPhi || !r.trail[v.Block]:
		return true
	}
	seen[v] = true
	for i, pred := range v.Block.Preds {
		if r.edges[edge{pred, v.Block}] && r.differs(v.Args[i], old, seen) {
			return true
		}
	}
	return false
}

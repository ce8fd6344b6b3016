package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// maxPredicateDepth bounds how far a walk looks into the functions that its tests call.
const maxPredicateDepth = 4

var errorMakers = words.List("new, errorf, wrap, wrapf, with, join, append")

// result returns the fact of a call's result. Operations other than the one in question are taken to succeed.
func (w *walk) result(v *ir.Value) fact {
	call, index := v.Producer()
	operands := call.Operands()
	var all fact
	givenOutcome := false // as an error or a result, not merely as text
	givenNoError := false
	for _, operand := range operands {
		a := w.argument(operand)
		all = all.with(a)
		givenOutcome = givenOutcome || a.telling && (operand.Type.IsError || a.role != noRole || a.known == ranged)
		givenNoError = givenNoError || operand.Type.IsError && a.known == absent
	}
	if a, ok := w.knownResult(v, call); ok {
		return a
	}
	fn, args := w.callee(call)
	switch isConstructor := fn != nil && len(fn.Blocks) == 1; {
	case v.Type.IsError && w.succeeds && !isConstructor:
		return fact{known: absent}
	case fn == nil && w.succeeds && v.Type.Kind == ir.Bool && givenNoError:
		return truth(false) // no test for a sort of failure holds of nil
	case fn != nil && (all.telling || givenNoError || isConstructor || fn.Parent != nil || len(w.noted) > 0) && w.mayEnter(fn):
		if all.telling && v.Type.Kind == ir.Bool {
			w.noteName(v, fn.Name)
		}
		return w.enter(call, fn, args).resultAt(index)
	}
	// Anything but plain data may count the attempts or watch the clock.
	all.limiting = all.limiting || slices.ContainsFunc(operands, func(operand *ir.Value) bool {
		t := operand.Type
		isData := t.IsError || t.Kind == ir.String || t.Kind == ir.Slice || operand.Op == ir.OpConst || operand.Op == ir.OpNew && !operand.Is(ir.Literal)
		return !isData && !w.eval(operand).telling && !isPlumbing(call)
	})
	if v.Type.IsError && (!givenOutcome || isPlumbing(call) && !flow.MakesError(call.Callee)) {
		return fact{known: absent, limiting: all.limiting}
	}
	if all.telling && v.Type.Kind == ir.Bool {
		w.noteNamedCall(v, call)
	}
	return all
}

// argument returns the fact of what a call is given. A delay chosen by the failure does not make the wait a test of it.
func (w *walk) argument(v *ir.Value) fact {
	if isTime(v.Type) {
		return fact{}
	}
	return w.eval(v)
}

func isTime(t *ir.Type) bool { return t.Pkg == "time" }

// knownResult returns the fact of a result of the dependencies' functions whose meaning matters here.
func (w *walk) knownResult(v, call *ir.Value) (fact, bool) {
	if call.Op != ir.OpCall || w.Target(call) != nil {
		return fact{}, false
	}
	callee, operands := call.Callee, call.Operands()
	switch built := w.ResultAt(call); {
	case built != nil && built.Flag() == toolcode.FlagOn:
		return fact{known: present, role: failedResult, telling: true}, true
	case callee.Key == "context.Context.Err", callee.Key == "context.Cause":
		return fact{known: absent, limiting: true}, true
	case callee.Key == "len" && operands[0].Type.Kind == ir.Slice && operands[0].Type.Elem.IsError:
		return fact{limiting: true}, true // it counts the failures
	case callee.Name == "Err" && len(operands) == 1 && w.eval(operands[0]).role != noRole:
		return w.errorIn(w.eval(operands[0])), true
	case callee.Key == "strings.Contains" && operands[1].Op == ir.OpConst:
		is, ends := cancellation(operands[1])
		return truth(false).with(fact{limiting: ends}), is
	case isMark(callee.Pkg, callee.Name) && len(operands) == 1:
		a := w.eval(operands[0])
		a.mark = marked
		return a, true
	case isDelay(callee):
		return fact{known: present}, true
	case !flow.MakesError(callee):
	case callee.Name == "Is" && len(operands) == 2:
		return w.same(v, operands[0], operands[1]), true
	case callee.Name == "As" && len(operands) == 2:
		err := w.eval(operands[0])
		return truth(err.known != absent), err.known == absent || wraps(err, operands[1].Type)
	case callee.Name == "AsType" && len(call.Results()) == 2:
		err, t := w.eval(operands[0]), call.Results()[0].Type
		if v.Type.Kind == ir.Bool && wraps(err, t) {
			return truth(true), true
		}
		return err, wraps(err, t)
	case v.Type.IsError && errorMakers.Begins(callee.Name):
		return w.wrapped(call), true
	}
	return fact{}, false
}

// wrapped returns the fact of an error made from a call's operands.
func (w *walk) wrapped(call *ir.Value) fact {
	made := fact{known: present}
	causes, nils := 0, 0
	for _, operand := range call.Operands() {
		a := w.eval(operand)
		if made = made.with(a); !operand.Type.IsError {
			continue
		}
		if causes++; a.known == absent {
			nils++
		}
		if made.mark = max(made.mark, a.mark); made.origin == nil {
			made.origin, made.scope = a.origin, a.scope
		}
	}
	if causes > 0 && causes == nils && call.Callee.Name != "Errorf" {
		return fact{known: absent}
	}
	return made
}

// callee returns the project's function that a call is sure to run, and its arguments.
func (w *walk) callee(call *ir.Value) (fn *ir.Func, args []*ir.Value) {
	if call.Op == ir.OpCall {
		if fn = w.Target(call); fn == nil || flow.IsDispatcher(fn) {
			return nil, nil
		}
		return fn, call.Args
	}
	value := call.Args[0].Bare()
	if a := w.eval(value); a.origin != nil && a.origin.Op == ir.OpFunc {
		fn, args = w.Func(a.origin.Text), slices.Concat(a.origin.Args, call.Args[1:])
	} else if site, ok := w.SoleCallee(call); ok && (value.Op == ir.OpGlobal || value.Op == ir.OpJoin) {
		fn, args = site.Callee, call.Args[1:]
	}
	if fn == nil || len(args) != len(fn.Params) {
		return nil, nil
	}
	return fn, args
}

func (w *walk) mayEnter(fn *ir.Func) bool {
	for at := w; at != nil; at = at.caller {
		if len(at.blocks) > 0 && at.blocks[0].Func == fn {
			return false
		}
	}
	return w.depth < maxPredicateDepth
}

// enter walks the function that a call runs.
func (w *walk) enter(call *ir.Value, fn *ir.Func, args []*ir.Value) *walk {
	inner := w.newWalk()
	inner.caller, inner.call, inner.depth = w, call, w.depth+1
	for i, param := range fn.Params {
		inner.facts[param] = w.argument(args[i])
	}
	inner.run(fn.Blocks[0], nil, nil)
	return inner
}

// resultAt returns the fact of one result of the function that w has walked.
func (w *walk) resultAt(index int) fact {
	return w.answer(func(ret *ir.Value) (fact, *ir.Value) { return w.eval(ret.Args[index]), ret.Args[index].Bare() })
}

// answer merges what each return gives. That is telling if a test of the outcome makes a difference to it.
func (w *walk) answer(given func(ret *ir.Value) (fact, *ir.Value)) fact {
	type answer struct {
		fact
		value *ir.Value // if the fact does not say what it is
	}
	var result fact
	givenAt := map[answer][]*ir.Block{}
	for ret := range w.returns {
		a, value := given(ret)
		if len(givenAt) == 0 {
			result = a
		}
		result = result.or(a)
		key := answer{fact: a.essence()}
		if a.known == unknown {
			key.value = value
		}
		givenAt[key] = append(givenAt[key], ret.Block)
	}
	if len(givenAt) == 0 {
		return fact{telling: true} // nothing can be said of a function that does not return
	}
	for _, b := range w.blocks {
		result.limiting = result.limiting || w.tests[b].limiting
	}
	if len(givenAt) == 1 {
		return result
	}
	for _, blocks := range givenAt {
		w.steps += len(w.blocks)
		if result.telling || w.steps >= maxSteps {
			break
		}
		leads := w.leadingTo(blocks)
		result.telling = slices.ContainsFunc(w.blocks, func(b *ir.Block) bool {
			return w.tests[b].decides() && leads[b.Succs[0]] != leads[b.Succs[1]]
		})
	}
	return result
}

// ask returns the answer of a predicate that a library gives an error, as its last parameter or within that.
// Decision names the field that holds the answer, if the predicate returns a struct.
func (s *scenario) ask(predicate *ir.Value, err fact, decision string) fact {
	ends := s.Identity.From(predicate).Ends()
	if len(ends) != 1 || ends[0].Value.Op != ir.OpFunc || !s.Complete() && predicate.Bare().Op == ir.OpParam {
		return fact{telling: true}
	}
	fn, w := s.Func(ends[0].Value.Text), s.newWalk()
	if fn == nil || len(fn.Params) == 0 || len(fn.Results) == 0 {
		w.noteName(predicate, ends[0].Value.Callee.Name)
		return w.force(predicate, fact{telling: true})
	}
	for _, param := range fn.Params {
		if !param.Type.IsContext() && !param.IsReceiver() {
			w.facts[param] = fact{role: besideError, telling: true}
		}
	}
	last := fn.Params[len(fn.Params)-1]
	if w.facts[last] = err; !last.Type.IsError {
		w.facts[last] = fact{known: present, role: failedResult, telling: true}
	}
	w.run(fn.Blocks[0], nil, nil)
	if fn.Results[0].Kind == ir.Bool {
		return w.resultAt(0)
	}
	return w.answer(func(ret *ir.Value) (fact, *ir.Value) {
		switch a := w.eval(ret.Args[0]); {
		case a.known == absent:
			return truth(false), ret
		case a.origin != nil:
			return w.member(a, decision, ir.Bool), ret
		}
		return fact{telling: true}, ret
	})
}

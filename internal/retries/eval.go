package retries

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// eval returns what is known of v at this stage of the walk.
func (w *walk) eval(v *ir.Value) fact {
	for at := w; at != nil; at = at.caller {
		if a, ok := at.facts[v]; ok {
			return w.force(v, a)
		}
	}
	if a, ok := w.memo[v]; ok {
		return a
	}
	if w.steps++; w.steps >= maxSteps {
		return fact{telling: true}
	}
	w.memo[v] = fact{} // a value can be among its own inputs
	w.memo[v] = w.force(v, w.compute(v))
	return w.memo[v]
}

func (w *walk) force(v *ir.Value, a fact) fact {
	if holds, ok := w.forced[v]; ok && a.known == unknown {
		return truth(holds)
	}
	return a
}

func (w *walk) compute(v *ir.Value) fact {
	switch v.Op {
	case ir.OpNil:
		return fact{known: absent}
	case ir.OpConst:
		return w.filled(v, fact{known: constant, text: v.Text})
	case ir.OpParam:
		return w.given[v]
	case ir.OpFunc:
		return fact{known: present, origin: v, scope: w}
	case ir.OpGlobal:
		if v.Type.IsError && !w.noted[v.Text] {
			return fact{known: present, origin: v}
		}
		return fact{telling: w.noted[v.Text]}
	case ir.OpNew:
		return w.made(v)
	case ir.OpMention, ir.OpConvert, ir.OpAssert:
		return w.eval(v.Args[0])
	case ir.OpOK:
		return w.secondResult(v)
	case ir.OpField:
		return w.field(v)
	case ir.OpUnary:
		if v.Text == "!" {
			return w.eval(v.Args[0]).not()
		}
	case ir.OpBinary:
		return w.binary(v)
	case ir.OpIndex:
		w.noteNamed(v, v.Args[1], v.Args[0])
	case ir.OpMore, ir.OpNext:
		// A stream that fails does yield its error.
		if over := w.eval(v.Args[0]); v.Args[0].Type.Kind == ir.Function && v.Op == ir.OpMore && over.role == failedResult {
			return truth(true)
		} else if v.Type.IsError && over.role != noRole {
			return w.errorIn(over)
		}
	case ir.OpSelect:
		return fact{limiting: isDone(v.Args[0])}
	case ir.OpJoin:
		return w.shared(v)
	case ir.OpPhi:
		return fact{}
	case ir.OpCall, ir.OpCallValue, ir.OpExtract:
		return w.filled(v, w.result(v))
	}
	return w.blend(v.Args)
}

// blend returns the fact of a value that is somehow computed from others.
func (w *walk) blend(values []*ir.Value) (a fact) {
	for _, v := range values {
		a = a.with(w.eval(v))
	}
	return a
}

func isDone(channel *ir.Value) bool { return channel.Calls("context.Context.Done") }

func (w *walk) made(v *ir.Value) fact {
	if v.IsNil() {
		return w.filled(v, fact{known: absent})
	}
	a := fact{known: present, origin: v, scope: w}
	if isMark(v.Type.Pkg, v.Type.Name) {
		a.mark = marked
	}
	for store := range v.Stores {
		a = a.with(w.eval(store.Args[1]))
	}
	return w.filled(v, a)
}

// filled returns a, the fact of v as it is made, unless a call such as errors.As or a decoder fills v.
func (w *walk) filled(v *ir.Value, a fact) fact {
	if !v.Is(ir.Zero) && v.Op != ir.OpNew {
		return a
	}
	for _, use := range v.Uses {
		if use.Op != ir.OpCall {
			continue
		}
		target, sources := w.Filling(use)
		switch {
		case target != v:
		case use.Calls("errors.As") && wraps(w.eval(sources[0]), v.Type):
			return w.eval(sources[0])
		default:
			a = a.vague().with(w.blend(sources))
		}
	}
	return a
}

// wraps reports whether an error is known to be, or wrap, one of the given type.
func wraps(err fact, t *ir.Type) bool {
	return err.origin != nil && err.origin.Op == ir.OpNew && err.origin.Type.ID == t.ID
}

// shared returns the fact of a variable that closures share.
func (w *walk) shared(v *ir.Value) fact {
	if own := w.eval(v.Args[0]); own.telling && own.known != unknown {
		return own // it has just been assigned the outcome
	}
	// A closure that sets a flag may do so under a test that this walk does not see.
	setElsewhere := v.Type.Kind == ir.Bool && slices.ContainsFunc(v.Args[1:], func(arg *ir.Value) bool { return arg.Func() != v.Func() })
	return w.blend(v.Args).with(fact{telling: setElsewhere})
}

func (w *walk) secondResult(v *ir.Value) fact {
	first := v.Args[0]
	a := w.eval(first)
	switch {
	case first.Op == ir.OpIndex:
		w.noteNamed(v, first.Args[1], first.Args[0])
	case first.Op != ir.OpAssert:
	case a.known == absent:
		return truth(false)
	case wraps(a, first.Type):
		return truth(true)
	case a.telling:
		w.noteName(v, first.Type.Name)
	}
	return a.vague()
}

func (w *walk) field(v *ir.Value) fact {
	if store := storeBefore(v); store != nil {
		return w.eval(store.Args[1])
	}
	object := w.eval(v.Args[0])
	if w.noted[v.Text] {
		return fact{telling: true, limiting: v.Type.Kind == ir.Number}
	}
	if a, ok := w.flag(object, v); ok {
		return a
	}
	// A literal of the function being walked may have been changed since.
	if object.origin != nil && object.origin.Func() != v.Func() && wraps(object, v.Args[0].Type) {
		return w.member(object, v.Text, v.Type.Kind)
	}
	if object.origin == v.Args[0] && object.origin.Op == ir.OpNew {
		return w.blend(w.Member(object.origin, v.Text)) // what its other fields hold says nothing of this one
	}
	return object.vague()
}

// storeBefore returns the store that has just assigned a field, with no call or branch since, or nil.
func storeBefore(field *ir.Value) *ir.Value {
	values := field.Block.Values
	end, _ := slices.BinarySearchFunc(values, field, func(a, b *ir.Value) int { return cmp.Compare(a.ID, b.ID) })
	for _, v := range slices.Backward(values[max(0, end-maxOperations):end]) {
		if v.IsCall() {
			break
		}
		if v.Op == ir.OpStore && v.Text == field.Text && v.Args[0] == field.Args[0] {
			return v
		}
	}
	return nil
}

// member returns the fact of a field of the literal that object is.
func (w *walk) member(object fact, name string, kind ir.Kind) fact {
	var stores []*ir.Value
	for store := range object.origin.Stores {
		if store.Text == name {
			stores = append(stores, store)
		}
	}
	switch {
	case len(stores) == 1 && stores[0].Is(ir.Literal):
		a := object.scope.eval(stores[0].Args[1])
		return a.with(fact{telling: object.telling && !a.isTruth()})
	case len(stores) == 0 && kind == ir.Bool:
		return truth(false)
	case len(stores) == 0 && kind == ir.Function:
		return fact{known: absent}
	}
	return object.vague()
}

func (w *walk) binary(v *ir.Value) fact {
	x, y := w.eval(v.Args[0]), w.eval(v.Args[1])
	counts := fact{limiting: v.Args[0].Type.Kind == ir.Number && (x.known == unknown && !x.telling || y.known == unknown && !y.telling)}
	switch v.Text {
	case "&&":
		return x.and(y)
	case "||":
		return x.not().and(y.not()).not()
	case "==":
		return w.same(v, v.Args[0], v.Args[1]).with(counts)
	case "!=":
		return w.same(v, v.Args[0], v.Args[1]).not().with(counts)
	case "<":
		return x.less(y).with(counts)
	case ">":
		return y.less(x).with(counts)
	case "<=":
		return y.less(x).not().with(counts)
	case ">=":
		if x.known == unknown && y.text == "400" {
			w.noteNamed(v, v.Args[0], v.Args[1])
		}
		return x.less(y).not().with(counts)
	case "+", "-":
		return x.vague().with(y).with(fact{limiting: v.Args[1].IsConst("1")})
	case "/":
		return x.divided(y)
	}
	return x.vague().with(y)
}

// same returns the fact of a test whether x is y. The failure is taken not to be a cancellation.
func (w *walk) same(test, x, y *ir.Value) fact {
	a, b := w.eval(x), w.eval(y)
	for _, operand := range []*ir.Value{x.Bare(), y.Bare()} {
		if is, ends := cancellation(operand); is && !x.IsNil() && !y.IsNil() {
			return truth(false).with(fact{limiting: ends})
		}
	}
	if a.origin != nil && b.origin != nil && a.origin.Op == ir.OpGlobal && a.origin.Text == b.origin.Text {
		return truth(true)
	}
	equal := a.equals(b)
	if equal.decides() {
		w.noteNamed(test, x, y)
		w.noteNamed(test, y, x)
	}
	return equal
}

// cancellation reports whether v stands for the end of a context, and whether a test for it surely
// means to stop: an exceeded deadline may be one attempt's.
func cancellation(v *ir.Value) (is, ends bool) {
	if v.Op == ir.OpGlobal || v.Op == ir.OpConst {
		ends = v.Text == "context.Canceled" || strings.HasPrefix(v.Text, "context cancel")
		return ends || v.Text == "context.DeadlineExceeded", ends
	}
	return v.Calls("context.Context.Err"), true
}

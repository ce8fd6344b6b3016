package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// maxSteps bounds the work of one scenario, beyond what the size of its function allows for, and so keeps the cost linear.
// A scenario that needs more finds no retry.
const maxSteps = 20000

// allowance returns the steps that a few walks through all of fn can take.
func allowance(fn *ir.Func) int { return 4 * int(fn.Span.End-fn.Span.Start) }

type edge struct{ from, to *ir.Block }

// A scenario follows one way in which an operation ends.
type scenario struct {
	*finder
	operation *ir.Value
	succeeds  bool
	// given holds the arguments of one call of the function that retries.
	given map[*ir.Value]fact
	// forced holds the assumed outcomes of tests.
	forced       map[*ir.Value]bool
	steps, walks int

	// trail holds the blocks, and edges the edges, by which control comes back to the operation.
	trail map[*ir.Block]bool
	edges map[edge]bool
	// noted holds the fields in which something about the outcome has been stored.
	noted map[string]bool
	// examined is set once the result's flag or status has been read.
	examined bool
	named    []namedTest
}

func (f *finder) newScenario(given map[*ir.Value]fact) *scenario {
	return &scenario{finder: f, given: given, trail: map[*ir.Block]bool{}, edges: map[edge]bool{}, noted: map[string]bool{}}
}

// A verdict says what follows an outcome of the operation.
type verdict struct {
	repeats bool
	gated   bool // a test of the outcome can prevent that
	limited bool // so can something else
	// refuses is set when the function that made the attempt can return an error that is not retried.
	refuses bool
}

// A sequel tells what follows when a call has the given results.
type sequel func(s *scenario, results []fact) verdict

// A walk finds the blocks of one function that can run in a scenario, and the facts of their values.
type walk struct {
	*scenario
	// caller is the walk that needs this one's result, and call is where.
	caller *walk
	call   *ir.Value
	depth  int

	facts  map[*ir.Value]fact // assumed, or found for phis
	memo   map[*ir.Value]fact
	blocks []*ir.Block
	open   map[*ir.Block][]*ir.Block // the successors that each can go to
	tests  map[*ir.Block]fact
}

func (s *scenario) newWalk() *walk {
	s.walks++
	return &walk{
		scenario: s, facts: map[*ir.Value]fact{}, memo: map[*ir.Value]fact{},
		open: map[*ir.Block][]*ir.Block{}, tests: map[*ir.Block]fact{},
	}
}

// after returns a walk in which a call has the given results.
func (s *scenario) after(call *ir.Value, results []fact) *walk {
	w := s.newWalk()
	for _, result := range call.Results() {
		if _, i := result.Producer(); i < len(results) {
			w.facts[result] = results[i]
		}
	}
	return w
}

// run walks from start, into the blocks that enters accepts. It does not go on from those that ends accepts.
func (w *walk) run(start *ir.Block, enters, ends func(*ir.Block) bool) {
	w.blocks, w.open[start] = []*ir.Block{start}, nil
	// What a pass finds of a phi holds only for the edges seen so far, so it goes round until nothing is new.
	for changed := true; changed && w.steps < maxSteps; {
		changed = false
		clear(w.memo)
		for i := 0; i < len(w.blocks) && w.steps < maxSteps; i++ {
			b := w.blocks[i]
			w.steps += 1 + len(b.Values)/8
			changed = b != start && w.merge(b) || changed
			changed = w.noteStores(b) || changed
			if ends != nil && ends(b) {
				continue
			}
			for _, succ := range w.successors(b) {
				if slices.Contains(w.open[b], succ) {
					continue
				}
				w.open[b] = append(w.open[b], succ)
				if _, seen := w.open[succ]; seen {
					changed = true
				} else if enters == nil || enters(succ) {
					w.blocks, w.open[succ] = append(w.blocks, succ), nil
				}
			}
		}
	}
}

func (w *walk) successors(b *ir.Block) []*ir.Block {
	if b.Cond == nil {
		return b.Succs
	}
	test := w.eval(b.Cond)
	switch w.tests[b] = test; {
	case test.is(true):
		return b.Succs[:1]
	case test.is(false):
		return b.Succs[1:]
	}
	return b.Succs
}

// merge finds the facts of b's phis from the edges that are open, and reports whether any has changed.
func (w *walk) merge(b *ir.Block) (changed bool) {
	for _, phi := range b.Values {
		if phi.Op != ir.OpPhi {
			continue
		}
		old, had := w.facts[phi]
		merged, choice := old, fact{}
		var first *ir.Value
		differ := false
		for i, pred := range b.Preds {
			if !slices.Contains(w.open[pred], b) {
				continue
			}
			operand := w.eval(phi.Args[i])
			if first == nil && !had {
				merged = operand
			}
			if merged = merged.or(operand); first == nil {
				first = phi.Args[i]
			}
			differ, choice = differ || first != phi.Args[i], choice.with(w.chosenBy(pred, b.Idom()))
		}
		if differ && merged.known != constant {
			merged = merged.with(choice)
		}
		w.facts[phi] = merged
		changed = changed || had && merged != old
	}
	return changed
}

// chosenBy returns what the open tests depend on that lie between top and b.
func (w *walk) chosenBy(b, top *ir.Block) (choice fact) {
	for ; b != nil && w.steps < maxSteps; b = b.Idom() {
		open, walked := w.open[b]
		if w.steps++; len(open) == 2 {
			choice = choice.with(w.tests[b])
		}
		if b == top || !walked {
			break
		}
	}
	return choice
}

// noteStores notes the fields that b fills, itself or by a callee, with something about the outcome.
func (w *walk) noteStores(b *ir.Block) (changed bool) {
	note := func(store *ir.Value) {
		if name := storedName(store); name != "" && !w.noted[name] && !isTally(store) {
			w.noted[name], changed = true, true
		}
	}
	isTelling := func(v *ir.Value) bool { return w.eval(v).telling }
	for _, v := range b.Values {
		switch target := w.Target(v); {
		case v.Op == ir.OpStore && !v.Is(ir.Literal) && (isTelling(v.Args[1]) || w.chosenBy(b, nil).telling):
			note(v)
		case target != nil && !w.succeeds && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return arg.Type.IsError && isTelling(arg) }):
			for _, store := range w.storesOf(v, 1) {
				note(store)
			}
		}
	}
	return changed
}

// storedName returns the field or package variable that a store assigns, if any.
func storedName(store *ir.Value) string {
	if target := store.Args[0]; store.Text == "" && (target.Op == ir.OpGlobal || target.Op == ir.OpField) {
		return target.Text
	}
	return store.Text
}

// leadingTo returns the blocks of the walk from which it can come to one of the goals, those included.
func (w *walk) leadingTo(goals []*ir.Block) map[*ir.Block]bool {
	leads := map[*ir.Block]bool{}
	for work := slices.Clone(goals); len(work) > 0; work = work[1:] {
		if b := work[0]; !leads[b] {
			leads[b] = true
			for _, pred := range b.Preds {
				if b != w.blocks[0] && slices.Contains(w.open[pred], b) {
					work = append(work, pred)
				}
			}
		}
	}
	return leads
}

// An exit is a way out of a walk, with what follows it. To is set if it is an edge.
type exit struct {
	edge
	verdict
}

// conclude tells what follows the start of a walk from what follows its exits.
func (w *walk) conclude(exits []exit) (v verdict) {
	var goals []*ir.Block
	taken := map[edge]bool{}
	for _, e := range exits {
		if v.refuses = v.refuses || e.refuses; e.repeats {
			goals, taken[e.edge] = append(goals, e.from), true
			v.gated, v.limited = v.gated || e.gated, v.limited || e.limited
		}
	}
	leads := w.leadingTo(goals)
	if v.repeats = len(goals) > 0 && w.steps < maxSteps; !v.repeats {
		return v
	}
	for b := range leads {
		w.trail[b] = true
		stops := false
		for _, succ := range w.open[b] {
			if e := (edge{b, succ}); taken[e] || leads[succ] && succ != w.blocks[0] {
				w.edges[e] = true
			} else {
				stops = true
			}
		}
		test := w.tests[b]
		v.gated = v.gated || stops && test.decides() || cancels(b) && w.chosenBy(b, nil).telling
		v.limited = v.limited || stops && !test.telling || test.limiting && (stops || test.known == constant)
	}
	return v
}

// cancels reports whether b cancels a context, which ends a retry that heeds it.
func cancels(b *ir.Block) bool {
	return slices.ContainsFunc(b.Values, func(v *ir.Value) bool {
		return v.Op == ir.OpCallValue && v.Args[0].Type.Pkg == "context" && !v.Is(ir.Deferred)
	})
}

// returns yields the returns that the walk comes to.
func (w *walk) returns(yield func(*ir.Value) bool) {
	for _, b := range w.blocks {
		if b.Jump != ir.Return {
			continue
		}
		if i := slices.IndexFunc(b.Values, func(v *ir.Value) bool { return v.Op == ir.OpReturn }); i >= 0 && !yield(b.Values[i]) {
			return
		}
	}
}

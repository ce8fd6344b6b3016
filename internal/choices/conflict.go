package choices

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

var (
	modelWords    = words.List("model, supports, supported, capabilities")
	thinkingWords = words.List("thinking, think, reasoning, budget")
)

// RefusingModel returns the constant that sends a forced choice to a model known to refuse it, or nil.
func (cs *Choices) RefusingModel(c *Choice) *ir.Value {
	return cs.conflict(c, sdk.ModelMembers, modelWords, func(way *step) *step {
		if way.value.Op == ir.OpConst && sdk.RefusesForcing(way.value.Text) {
			return way
		}
		return nil
	})
}

// ManualThinking returns the setting that gives a forced choice's request a thinking budget, or nil.
func (cs *Choices) ManualThinking(c *Choice) *ir.Value {
	return cs.conflict(c, sdk.ThinkingMembers, thinkingWords, func(way *step) *step { return cs.budgetIn(way, 2) })
}

// budgetIn returns the way to what turns manual thinking on, in a source or up to depth objects within it.
func (cs *Choices) budgetIn(way *step, depth int) (found *step) {
	v := way.value
	manual := func(l *sdk.Library) []string { return l.ManualThinking }
	if v.Op == ir.OpCall && sdk.FuncName(v.Callee).In(manual) || v.Op == ir.OpNew && sdk.TypeName(v.Type).In(manual) {
		return way
	}
	if v.Op != ir.OpNew || depth == 0 {
		return nil
	}
	for store := range v.Stores {
		if fills(store, "type") {
			types, only := cs.code.Constants(store.Args[1])
			if only && len(types) == 1 && types[0].Text == "enabled" && len(storesOf(v, "budgetTokens")) > 0 {
				return way
			}
		} else if sdk.Of(v.Type.Pkg) != nil || fills(store, sdk.ThinkingMembers...) {
			w := walker{Choices: cs}
			w.sources(store.Args[1], &step{value: store, next: way}, func(inner *step) { found = cmp.Or(found, cs.budgetIn(inner, depth-1)) })
		}
	}
	return found
}

// conflict returns a setting of the choice's request that clash finds in one of the given members, if some request
// is sure to have both: one of the two holds whenever the other does, and the other does not look at it.
func (cs *Choices) conflict(c *Choice, members []string, about words.Phrases, clash func(*step) *step) *ir.Value {
	if !c.Forces() {
		return nil
	}
	for _, s := range c.slots {
		if s.holder != nil && cs.assignedAfar(s.holder, slices.Concat(members, []string{"toolChoice"})...) {
			continue
		}
		w := walker{Choices: cs, scope: cs.narrowed(scope{}, c.way)}
		if len(w.branch().clashes(s, members, clash)) == 0 {
			continue // pruning costs a walk for each condition on the way
		}
		w.prunes = true
		clashes := w.clashes(s, members, clash)
		for _, setting := range clashes {
			heeds := func(same *Choice) bool { return cs.consults(same.way, about, setting) }
			at := cmp.Or(outermostStore(setting), s.at)
			if cs.consults(setting, choiceWords, nil) || slices.ContainsFunc(cs.byAt[c.At], heeds) || isReplaced(setting, s.at) || isReplaced(c.way, at) {
				continue
			}
			if c.sole && c.At == c.Spelt && w.always(c.way, at) || !w.unknown && !w.unset && w.always(setting, s.at) {
				return setting.value
			}
		}
	}
	return nil
}

// clashes returns what clash finds in the sources of a slot's settings. Any other source counts as unknown.
func (w *walker) clashes(s slot, members []string, clash func(*step) *step) (found []*step) {
	w.settings(s, members, func(source *step) {
		if setting := clash(source); setting != nil {
			found = append(found, setting)
		} else {
			w.unknown = true
		}
	})
	return found
}

// isReplaced reports whether something may be assigned over what a way brings, before it is sent with what other sets.
func isReplaced(way *step, other *ir.Value) bool {
	var member string // that of the last store passed
	for s := range way.all {
		if v := s.value; v.Op == ir.OpStore {
			if member = v.Key(); overwritten(v, other) {
				return true
			}
		} else if member != "" && slices.ContainsFunc(storesOf(v, member), func(store *ir.Value) bool {
			return v.Op != ir.OpNew && !way.contains(store) && store.Func() != way.value.Func()
		}) {
			return true
		}
	}
	return false
}

// always reports whether each assignment on a way has been made when one of the given places is reached.
// Literals need no such test: an object made otherwise is another source.
func (w *walker) always(way *step, places ...*ir.Value) bool {
	for s := range way.all {
		if v := s.value; v.Op != ir.OpStore || v.Is(ir.Literal) {
			continue
		}
		for alternatives := range s.conditions {
			if !slices.ContainsFunc(alternatives, func(g ir.Guard) bool { return holdsAt(g, places) || w.isSure(g) }) {
				return false
			}
		}
	}
	return true
}

var toolWords = words.List("tool, tools, function, functions, declarations")

// holdsAt reports whether a guard is met by all requests with tools that get to one of the places.
func holdsAt(g ir.Guard, places []*ir.Value) bool {
	if list, empty := toolcode.LengthTest(g, 0); list != nil && !empty && toolWords.In(nameOf(list)+" "+list.Type.Element().Name) {
		return true
	}
	return testsError(g) || endsEarly(g.Other()) || slices.ContainsFunc(places, func(at *ir.Value) bool { return g.Taken().Dominates(at.Block) })
}

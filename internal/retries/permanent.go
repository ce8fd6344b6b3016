package retries

import (
	"maps"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// permanentNames is narrower than the names of categories at large: "no such host" and "invalid character" can pass.
var (
	permanentNames = words.List(`not found, notfound, not exist, no rows, no such file, invalid input, invalid argument, invalid arguments, invalid args,
		invalid params, invalid request, err invalid, bad request, bad input, validation, unprocessable, permission, denied, forbidden,
		unauthorized, unauthorised, unauthenticated, authentication error, 400, 401, 403, 404, 422`)
	repairingWords = words.List(`refresh, renew, reauth, reauthenticate, authenticate, authorize, login, token, credentials, reconnect, connect,
		create, mkdir, ensure, init, initialize, reinitialize, register, pull, install, reload, invalidate, chmod, provision`)
)

func namesPermanent(text string) bool {
	parts := words.Split(text)
	return permanentNames.In(text) || len(parts) > 0 && parts[len(parts)-1] == "invalid"
}

// A namedTest asks whether the failure is of a permanent category.
type namedTest struct {
	value    *ir.Value
	category string
	// way holds the outcomes of other tests that lead to this one.
	way map[*ir.Value]bool
}

// causesRetry reports whether a failure is retried because it passes the test, with nothing done to cure it.
func (t namedTest) causesRetry(try func(forced map[*ir.Value]bool) trial) bool {
	assume := func(passes bool) trial {
		forced := maps.Clone(t.way)
		forced[t.value] = passes != (t.value.Text == "!=")
		return try(forced)
	}
	passed := assume(true)
	if !passed.repeats || passed.gated {
		return false
	}
	for b := range passed.trail {
		if slices.ContainsFunc(b.Values, func(v *ir.Value) bool { return v.IsCall() && passed.isRepair(v) }) {
			return false
		}
	}
	other := assume(false)
	return !other.repeats || other.gated
}

func (s *scenario) isRepair(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return call != s.operation && repairingWords.In(name) && !isPlumbing(call)
}

// noteName records a test that is named for a permanent category.
func (w *walk) noteName(test *ir.Value, name string) {
	known := slices.ContainsFunc(w.named, func(t namedTest) bool { return t.value == test })
	if known || w.succeeds || w.forced != nil || len(w.named) >= maxOperations || !namesPermanent(name) {
		return
	}
	way := map[*ir.Value]bool{}
	for at, v := w, test; v != nil; at, v = at.caller, at.call {
		for g := range v.Block.NearGuards {
			way[g.Cond] = g.Holds
		}
		addOperands(way, v)
	}
	w.named = append(w.named, namedTest{test, name, way})
}

// addOperands adds the outcomes that && and || need of their left operands before they look at v.
func addOperands(way map[*ir.Value]bool, v *ir.Value) {
	for _, use := range v.Uses {
		if use.Text != "&&" && use.Text != "||" && use.Text != "!" {
			continue
		}
		if use.Args[0] != v {
			way[use.Args[0]] = use.Text == "&&"
		}
		addOperands(way, use)
	}
}

// noteNamed records a test that matches something about the failure against a permanent category, or a list that has one.
func (w *walk) noteNamed(test, subject, against *ir.Value) {
	if w.succeeds || w.forced != nil || !w.eval(subject).telling || w.eval(against).telling {
		return
	}
	for _, name := range w.namesIn(against) {
		w.noteName(test, name)
	}
}

// noteNamedCall is noteNamed for a predicate that cannot be looked into.
func (w *walk) noteNamedCall(test, call *ir.Value) {
	_, name := toolcode.CalledName(call)
	w.noteName(test, name)
	operands := call.Operands()
	switch {
	case name == "As" && len(operands) == 2:
		w.noteName(test, operands[1].Type.Name)
	case name == "AsType":
		w.noteName(test, call.Results()[0].Type.Name)
	case len(operands) == 2:
		w.noteNamed(test, operands[0], operands[1])
		w.noteNamed(test, operands[1], operands[0])
	}
}

// namesIn returns the spellings and values of the constants and sentinels that v is or holds.
func (f *finder) namesIn(v *ir.Value) []string {
	var names []string
	for n := range f.Identity.From(v).All {
		switch at := n.Value; {
		case len(names) > maxSteps/maxOperations:
			return names
		case at.Op == ir.OpGlobal && at.Type.IsError:
			if names = append(names, f.quote(at.Place())); at == v.Bare() {
				return names
			}
		case at.Op == ir.OpConst && !at.Is(ir.Zero):
			names = append(names, f.quote(at.Place()), at.Text)
		case at.Op == ir.OpNew && at.Type.IsError:
			names = append(names, at.Type.Name)
		case at.Op == ir.OpNew && at.Type.Kind == ir.Map && (n.IsWhole() || at.Type.Elem.Kind == ir.Bool):
			for store := range at.Stores {
				if key := store.Subscript(); key != nil && !store.Args[1].IsConst("false") {
					names = append(names, f.quote(key.Place()), key.Text)
				}
			}
		}
	}
	return names
}

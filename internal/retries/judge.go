package retries

import (
	"maps"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// maxOperations bounds the operations of one loop or function that are followed.
const maxOperations = 32

const (
	// stepsToBegin is what a walk costs however short it is.
	stepsToBegin = 100
	// stepsToEnter is paid in advance for looking into a wrapper, since every trial beneath it comes back through it.
	stepsToEnter = 1000
)

// An attempt is a call whose failure may be retried, in the setting that decides it.
type attempt struct {
	*finder
	call  *ir.Value
	then  sequel
	given map[*ir.Value]fact
	// depth counts the functions between the retry and the call that do other work as well.
	depth int
	// spent counts the steps taken for one retry. Past maxSteps, a wrapper is judged by its results alone.
	spent *int
	// byVerdict is set when the retry goes by a truth value, so that only the function called can tell failure from success.
	byVerdict bool
}

// attemptAt returns the attempt at the top of a retry.
func (f *finder) attemptAt(call *ir.Value, then sequel) attempt {
	return attempt{finder: f, call: call, then: then, spent: new(0)}
}

// A trial is a scenario that has been followed to its end.
type trial struct {
	*scenario
	verdict
}

func (a attempt) try(how outcome, forced map[*ir.Value]bool) trial {
	s := a.newScenario(a.given)
	s.operation, s.succeeds, s.forced = a.call, how == success, forced
	results := a.results(a.call, how)
	if err := a.call.ErrorOf(); how == byError && err != nil && a.markerBeneath(a.Target(a.call)) != nil {
		_, i := err.Producer()
		results[i].mark = maybeMarked
	}
	s.examined = slices.ContainsFunc(a.call.Results(), func(result *ir.Value) bool { return a.flags[result] })
	s.steps = -allowance(a.call.Func())
	t := trial{s, a.then(s, results)}
	*a.spent += stepsToBegin*s.walks + s.steps + allowance(a.call.Func())
	return t
}

// judge tells what becomes of the call's failures. It looks inside a wrapper, where the gate may sit or be defeated.
func (a attempt) judge() Retry {
	subject := a.subject(a.call, maxWrappers-a.depth)
	bodies := a.bodies()
	if len(bodies) == 0 || a.isJudgedWhole(subject) {
		if a.byVerdict {
			return Retry{}
		}
		return a.judgeCall(subject)
	}
	var uses []Retry
	for _, body := range bodies {
		*a.spent += stepsToEnter
		r := a.entering().judgeBody(body, a.direct(a.call))
		if r.Flaw == notRetried && !a.byVerdict && !a.hasOperations(body, a.direct(a.call)) {
			r = a.judgeCall(max(subject, a.namedSubject(body)))
		}
		uses = append(uses, r)
	}
	return worst(uses)
}

// entering returns a with what its call hands over, so that a shared wrapper runs this caller's function and no other's.
func (a attempt) entering() attempt {
	if site, ok := a.SoleCallee(a.call); ok && a.call.Op == ir.OpCall {
		given := a.givenBy(site)
		maps.Copy(given, a.given)
		a.given = given
	}
	return a
}

// isJudgedWhole reports whether the call is the operation itself, rather than a wrapper of it.
func (a attempt) isJudgedWhole(subject Subject) bool {
	if a.depth >= maxWrappers || *a.spent >= maxSteps || a.direct(a.call) == ModelRequest {
		return true
	}
	if fn := a.Target(a.call); a.call.Op == ir.OpCall && allowance(fn) > 4*maxSteps {
		return true // it would be walked once for each caller
	}
	if subject != Unrelated {
		return false
	}
	// Of work that rules some of its failures out, no one step speaks for the whole.
	marker := a.markerBeneath(a.Target(a.call))
	return waits(a.call) || probes(a.call) || a.depth > 1 || a.call.Op == ir.OpCall && marker != nil && !marker.OptIn
}

// bodies returns the project's functions that the call runs, unless an interface hides them.
func (a attempt) bodies() []*ir.Func {
	if a.call.Op == ir.OpCall {
		if fn := a.Target(a.call); fn != nil && !flow.IsDispatcher(fn) {
			return []*ir.Func{fn}
		}
		return nil
	}
	if value := a.given[a.call.Args[0].Bare()].origin; value != nil {
		return a.FuncsOf(value)
	}
	if a.direct(a.call) != Unrelated {
		return nil
	}
	bodies := a.FuncsOf(a.call.Args[0])
	return bodies[:min(len(bodies), maxOperations)]
}

// namedSubject returns the subject of a function that is handed over by name.
func (f *finder) namedSubject(fn *ir.Func) Subject {
	if f.HandlerOf(fn) != nil || f.looksLikeHandler(fn) {
		return ToolExecution
	}
	return Unrelated
}

// operations returns the calls in fn that are of the most interest, and of at least the given subject.
func (a attempt) operations(fn *ir.Func, least Subject) []*ir.Value {
	key := selection{wrapper{fn, a.depth}, least}
	calls, known := a.selections[key]
	if known {
		return calls
	}
	for _, call := range a.operationsIn(fn) {
		switch s := a.subject(call, maxWrappers-a.depth-a.otherWork(fn)); {
		case s > least:
			calls, least = []*ir.Value{call}, s
		case s == least && len(calls) < maxOperations:
			calls = append(calls, call)
		}
	}
	a.selections[key] = calls
	return calls
}

type selection struct {
	wrapper
	least Subject
}

func (a attempt) hasOperations(fn *ir.Func, least Subject) bool {
	return least == Unrelated && (fn.Parent != nil || a.wraps(fn, maxWrappers-a.depth) != Unrelated) && len(a.operations(fn, least)) > 0
}

// judgeBody judges the operations in a function whose results a.then receives.
func (a attempt) judgeBody(fn *ir.Func, least Subject) Retry {
	var steps []Retry
	for _, call := range a.operations(fn, least) {
		if *a.spent >= maxSteps && len(steps) > 0 {
			break
		}
		inner := attempt{finder: a.finder, call: call, then: returning(call, a.then), given: a.given, depth: a.depth + a.otherWork(fn), spent: a.spent}
		r := inner.judge()
		if r.Flaw == notRetried {
			continue
		}
		_, failed := inner.failure()
		ok := inner.try(success, nil)
		switch polls := ok.repeats && fn.Parent != nil && r.Subject != ModelRequest; {
		case ok.repeats && a.byVerdict:
			continue
		case polls, (round{scenario: failed.scenario, call: call, body: fn}).changesInput():
			r.Flaw = Sound
		case r.Flaw == Ungated && r.Subject != ModelRequest && (ok.refuses || a.canEnd(call, byResult) && inner.try(byResult, nil).refuses):
			r.Flaw = Sound // it keeps its verdict on the operation's answer apart from the failure to get one
		}
		steps = append(steps, r)
	}
	return together(steps)
}

// returning returns the sequel of a call in a function whose own results go to then.
func returning(call *ir.Value, then sequel) sequel {
	return func(s *scenario, results []fact) verdict {
		w := s.after(call, results)
		w.run(call.Block, nil, nil)
		var exits []exit
		for ret := range w.returns {
			returned, fails := make([]fact, len(ret.Args)), false
			for i, arg := range ret.Args {
				a := w.eval(arg)
				returned[i] = a.with(fact{telling: !a.isTruth() && a.known != absent})
				fails = fails || arg.Type.IsError && a.known == present
			}
			v := then(s, returned)
			v.refuses = v.refuses || fails && !v.repeats
			exits = append(exits, exit{edge{from: ret.Block}, v})
		}
		return w.conclude(exits)
	}
}

// failure follows the sort of failure that is retried. A failed result comes first, since its category is the one worth testing.
func (a attempt) failure() (outcome, trial) {
	if a.canEnd(a.call, byResult) {
		t := a.try(byResult, nil)
		if t.examined && t.repeats || !a.canEnd(a.call, byError) {
			t.repeats = t.repeats && t.examined
			return byResult, t
		}
	}
	// Where a bad status is not retried, what is left are failures of the transport.
	t := a.try(byError, nil)
	t.gated = t.gated || isHTTP(a.call)
	return byError, t
}

// judgeCall judges the call as an operation that may fail in any way.
func (a attempt) judgeCall(subject Subject) Retry {
	how, t := a.failure()
	if !t.repeats || how == byError && a.neverFails(a.call) {
		return Retry{}
	}
	r := Retry{Subject: subject, Operation: a.name(a.call), Origin: a.call}
	r.assess(t, func(forced map[*ir.Value]bool) trial { return a.try(how, forced) })
	if subject == Unrelated && (waits(a.call) || probes(a.call)) {
		r.Flaw = Sound
	}
	return r
}

// assess sets the flaw of a retry from the trial of its failure. Again repeats that with some tests decided.
func (r *Retry) assess(t trial, again func(forced map[*ir.Value]bool) trial) {
	if !t.gated {
		r.Flaw = Ungated
		return
	}
	for _, test := range t.named {
		if test.causesRetry(again) {
			r.Flaw, r.Category, r.Test = Permanent, test.category, test.value.Place()
			return
		}
	}
	if r.Flaw = Sound; !t.limited {
		r.Flaw = Unbounded
	}
}

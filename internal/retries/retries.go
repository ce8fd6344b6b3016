// Package retries finds the places that repeat an operation when it fails, and tells what can stop them.
//
// It asks one question in several scenarios: if the operation ends like this, does control come
// back to it, and does a test of the outcome decide that? A walk answers for one function, and
// hands what leaves it to a sequel: the next round of a loop, a caller, or a retry library.
package retries

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Subject is the sort of operation that is repeated, in rising order of interest.
type Subject uint8

// The subjects.
const (
	Unrelated    Subject = iota // nothing connects it with a model or its tools
	UnderHandler                // a step of a tool's work
	ModelRequest
	ToolExecution
)

// A Flaw is what is wrong with a retry.
type Flaw uint8

// The flaws. Of the operations in one retry, the highest speaks for all:
// an author who tells some failures apart has thought about the rest.
const (
	notRetried Flaw = iota
	Ungated
	Unbounded
	Sound
	Permanent
)

// A Retry repeats an operation that has failed.
type Retry struct {
	// At is the loop, goto, recursive call, library call or settings; or a helper's call that defeats its gate.
	At      ir.Place
	Subject Subject
	// Operation names what is repeated.
	Operation string
	Flaw      Flaw

	// Call is the call that the loop, goto or recursion at At repeats; otherwise it is nil.
	Call *ir.Value
	// Origin is the call that fails: Call, or one beneath it or in a function handed over. Settings have none.
	Origin *ir.Value
	// Helper is the retry inside the helper, when At is a call of that.
	Helper *ir.Place
	// Category is the permanent category that is retried, as the code spells it, and Test is where.
	Category string
	Test     ir.Place
	// Library is empty for a retry written by hand, and so is Remedy, which says how to gate that library.
	Library, Remedy string
}

type finder struct {
	*toolcode.Code
	quote func(ir.Place) string
	least Subject
	found []Retry
	// usesRetrier is set when the program imports a retry library.
	usesRetrier bool
	subjects    map[wrapper]Subject
	work        map[*ir.Func][]*ir.Value
	selections  map[selection][]*ir.Value
	markers     map[*ir.Func]*sdk.Retrier
	builders    map[*ir.Func]bool
	failures    *flow.Ranking
	toolWork
	// flags holds the results of calls that become a tool result's error flag.
	flags map[*ir.Value]bool
	// lateSettings holds the fields of retry settings that are assigned away from where the settings are made.
	lateSettings map[member]bool
}

// Find returns the retries whose subject is at least the given one. Quote returns the source at a place.
func Find(code *toolcode.Code, quote func(ir.Place) string, least Subject) []Retry {
	f := &finder{
		Code: code, quote: quote, least: least,
		subjects: map[wrapper]Subject{}, work: map[*ir.Func][]*ir.Value{}, selections: map[selection][]*ir.Value{},
		markers: map[*ir.Func]*sdk.Retrier{}, builders: map[*ir.Func]bool{},
		failures: flow.NewSearch(makesFailure), flags: resultFlags(code), lateSettings: map[member]bool{},
		toolWork: toolWork{visited: map[link]bool{}, handled: map[link]bool{}, beneath: map[link][]link{}},
	}
	f.usesRetrier = slices.ContainsFunc(f.Packages, func(pkg *ir.Package) bool {
		return slices.ContainsFunc(pkg.Imports, func(path string) bool { return sdk.RetrierOf(path) != nil })
	})
	var settings []*ir.Value
	for v := range f.Values(ir.OpStore, ir.OpNew, ir.OpCall) {
		switch {
		case v.Op == ir.OpStore:
			f.noteLateSetting(v)
		case settingsMadeBy(v) != nil:
			settings = append(settings, v)
		case v.Op == ir.OpCall:
			f.checkLibraryCall(v)
		}
	}
	for _, v := range settings {
		f.checkSettings(v)
	}
	for _, fn := range f.Funcs {
		f.Focus = fn
		f.checkCycles(fn)
	}
	return f.found
}

// add records a retry if it is one, and of interest.
func (f *finder) add(r Retry) {
	if r.Flaw != notRetried && r.Subject >= f.least {
		f.found = append(f.found, r)
	}
}

// isFaulty reports whether r is a retry with something wrong.
func (r Retry) isFaulty() bool { return r.Flaw != notRetried && r.Flaw != Sound }

// together judges a retry by the operations that it repeats in one attempt.
func together(steps []Retry) Retry {
	var whole Retry
	for _, r := range steps {
		if r.Flaw == notRetried {
			continue
		}
		// Among equals, a request says more than what prepares it or reads its answer.
		order := cmp.Or(cmp.Compare(r.Subject, whole.Subject), cmp.Compare(r.Flaw, whole.Flaw))
		if whole.Flaw == notRetried || order > 0 || order == 0 && isHTTP(r.Origin) && !isHTTP(whole.Origin) {
			whole = r
		}
	}
	return whole
}

// worst judges a retry by the unrelated uses that are made of it: one fault is enough.
func worst(uses []Retry) Retry {
	if faulty := slices.DeleteFunc(slices.Clone(uses), func(r Retry) bool { return !r.isFaulty() }); len(faulty) > 0 {
		return slices.MaxFunc(faulty, func(a, b Retry) int { return cmp.Compare(a.Subject, b.Subject) })
	}
	return together(uses)
}

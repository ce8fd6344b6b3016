package retries

import (
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
)

// A fact is what is known of a value in a scenario.
type fact struct {
	known knowledge
	text  string // of a constant
	// low and high bound an HTTP status that means failure.
	low, high int

	role role
	// telling is set when the value can tell one outcome of the operation from another.
	telling bool
	// limiting is set when it depends on a count, the time or a context.
	limiting bool
	mark     marking

	// origin is the literal, function or sentinel that the value is or wraps, and scope the walk that met it.
	origin *ir.Value
	scope  *walk
}

type knowledge uint8

const (
	unknown knowledge = iota
	absent            // nil
	present           // neither nil nor empty
	constant
	ranged
)

// A role is a value's part in the outcome of the operation.
type role uint8

const (
	noRole       role = iota
	besideError       // another result of a call that returned an error
	failedResult      // its flag or status says that it failed
	goodResult
)

// A marking says whether an error carries a retry library's mark.
type marking uint8

const (
	unmarked marking = iota
	marked
	maybeMarked
)

var failure = fact{known: present, telling: true}

func truth(holds bool) fact { return fact{known: constant, text: strconv.FormatBool(holds)} }

func (a fact) is(holds bool) bool { return a.known == constant && a.text == strconv.FormatBool(holds) }

func (a fact) isTruth() bool { return a.is(true) || a.is(false) }

// vague returns what is left of a in a value that is somehow computed from it.
func (a fact) vague() fact { return fact{telling: a.telling, limiting: a.limiting} }

// with returns a as a value that also depends on b.
func (a fact) with(b fact) fact {
	a.telling, a.limiting = a.telling || b.telling, a.limiting || b.limiting
	return a
}

// essence returns a without what it depends on.
func (a fact) essence() fact {
	a.telling, a.limiting, a.scope = false, false, nil
	return a
}

// or returns what holds of a value that is a or b.
func (a fact) or(b fact) fact {
	either := a.with(b)
	if a.known != b.known || a.text != b.text || a.low != b.low || a.high != b.high {
		either.known, either.text, either.low, either.high = unknown, "", 0, 0
	}
	if a.role != b.role {
		either.role = noRole
	}
	if a.mark != b.mark {
		either.mark = maybeMarked
	}
	if a.origin != b.origin {
		either.origin, either.scope = nil, nil
	}
	return either
}

func (a fact) not() fact {
	if a.known == constant {
		a.text = strconv.FormatBool(a.is(false))
	}
	return a
}

// and returns the fact of a && b.
func (a fact) and(b fact) fact {
	switch limit := (fact{limiting: a.limiting || b.limiting}); {
	case a.is(false) || b.is(false):
		return truth(false).with(limit)
	case a.is(true):
		return b.with(limit)
	case b.is(true):
		return a.with(limit)
	}
	return a.vague().with(b)
}

// bounds returns the least and greatest integer that a can be.
func (a fact) bounds() (low, high int, ok bool) {
	if a.known == ranged {
		return a.low, a.high, true
	}
	n, err := strconv.Atoi(a.text)
	return n, n, err == nil
}

// equals returns the fact of a == b.
func (a fact) equals(b fact) fact {
	isEmpty := func(x fact) bool { return x.known == absent || x.known == constant && x.text == "" }
	limit := fact{limiting: a.limiting || b.limiting}
	switch {
	case a.known == b.known && (a.known == absent || a.known == constant):
		return truth(a.text == b.text).with(limit)
	case a.known == present && isEmpty(b), b.known == present && isEmpty(a), a.less(b).is(true), b.less(a).is(true):
		return truth(false).with(limit)
	case a.role == besideError && isEmpty(b), b.role == besideError && isEmpty(a):
		return limit // whether there is a result says nothing of why it failed
	}
	return a.vague().with(b)
}

// less returns the fact of a < b.
func (a fact) less(b fact) fact {
	aLow, aHigh, aKnown := a.bounds()
	bLow, bHigh, bKnown := b.bounds()
	if aKnown && bKnown && (aHigh < bLow || aLow >= bHigh) {
		return truth(aHigh < bLow)
	}
	return a.vague().with(b)
}

// divided returns the fact of a / b, by which a status gives its class.
func (a fact) divided(b fact) fact {
	low, high, known := a.bounds()
	if by, _, ok := b.bounds(); known && ok && by > 0 && a.telling {
		if low == high {
			return fact{known: constant, text: strconv.Itoa(low / by), telling: true}
		}
		return fact{known: ranged, low: low / by, high: high / by, telling: true}
	}
	return a.vague().with(b)
}

// decides reports whether a branch on a can go either way, depending on the outcome.
func (a fact) decides() bool { return a.telling && a.known != constant }

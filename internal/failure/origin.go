package failure

import (
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Class is a sort of origin. From Encoding on, each exposes more than the one before.
type Class uint8

// The classes of origins.
const (
	None          Class = iota // the error is always nil
	Control                    // cancellation, or an error meant for the library
	ArgumentCheck              // an accessor or check of the call's arguments
	Pending                    // it comes from code that this driver has not seen yet
	Wrapping                   // the project's own words around another error, which decides the class
	OnTheSpot                  // written where it is used
	Categorised                // the project's own, with a category or declared fit for the model
	Encoding                   // marshalling
	ArgumentDecoding
	OwnWords
	ExitStatus
	Unknown
	AnyTool // whatever tool a dispatcher runs
	Foreign
	Panic
)

// An Origin is a place where an error comes into being.
type Origin struct {
	Class Class
	At    *ir.Value
	// Cured is set when a category is put beside it on the way.
	Cured bool
}

// exposes reports whether the origin's text is unfit for the model.
func (o Origin) exposes() bool {
	return o.Class >= Unknown || o.Class >= Encoding && !o.Cured
}

// Name returns the call that the error comes from, or "".
func (o Origin) Name() string {
	call, _ := o.At.Producer()
	switch {
	case call == nil:
		return ""
	case call.Op == ir.OpCall:
		return call.Callee.String()
	}
	owner, name := toolcode.CalledName(call)
	return strings.Trim(owner+"."+name, ".")
}

// Holds says what a foreign error is known to have in its text, or "".
func (o Origin) Holds() string {
	if call, _ := o.At.Producer(); o.Class == Foreign && call != nil && call.Op == ir.OpCall {
		return sdk.ErrorHolds(call.Callee)
	}
	return ""
}

func (a *Analysis) originAt(n *flow.Node) Origin { return Origin{a.classes[n], n.Value, n.Marked} }

// exposure ranks origins by what their text gives away.
func (a *Analysis) exposure(o Origin) int {
	if !o.exposes() {
		return rankIf(o.Class != None)
	}
	return 2*int(o.Class) + rankIf(o.Holds() != "")
}

// effect ranks origins by whether an operation failed, as opposed to the call being malformed or cancelled.
func effect(o Origin) int {
	switch o.Class {
	case None:
		return 0
	case Control, ArgumentCheck, ArgumentDecoding, Encoding, Pending, Wrapping:
		return 1
	}
	return int(o.Class)
}

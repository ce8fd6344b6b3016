package unmatched

import (
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/turns"
)

// callInHand returns a call that has been read by the time that a result is built, or nil.
func (c *keyChecker) callInHand(r *toolcode.Result) *ir.Value {
	fn := r.At.Func()
	calls, known := c.inHand[fn]
	if !known {
		for v := range fn.Values {
			if call := c.CallOf(v.Type); call != nil && (call.ID != "" || call.Block) && (v.Op == ir.OpParam || turns.IsElement(v)) {
				calls = append(calls, v)
			}
		}
		c.inHand[fn] = calls
	}
	for _, call := range calls {
		if call.Precedes(r.At) {
			return call
		}
	}
	return nil
}

// hasIDInHand reports whether a result is built from a call of a protocol that gives its calls ids.
func (c *keyChecker) hasIDInHand(r *toolcode.Result) bool {
	call := c.callInHand(r)
	return call != nil && !isKnownByName(call.Type)
}

func isKnownByName(call *ir.Type) bool {
	library := sdk.Of(call.Pkg)
	return library != nil && library.Protocol.MatchesByName || sdk.MarksOf(call)["functionCall"] != ""
}

// makesCall reports whether a function spells out a call, or sets the id of one.
func (c *keyChecker) makesCall(fn *ir.Func) bool { return len(c.givenIDs(fn)) > 0 }

// givenIDs returns the ids that a function gives to calls.
func (c *keyChecker) givenIDs(fn *ir.Func) []*ir.Value {
	ids, known := c.given[fn]
	if !known {
		for v := range fn.Values {
			if id := c.givesCallID(v); id != nil {
				ids = append(ids, id)
			}
		}
		c.given[fn] = ids
	}
	return ids
}

// givesCallID returns the id that v gives to a call, or nil.
func (c *keyChecker) givesCallID(v *ir.Value) *ir.Value {
	switch {
	case v.Op == ir.OpStore && (c.CallOf(v.Args[0].Type) != nil || sdk.NamesCall(v.Args[0].Type.Name)):
		if call := c.CallOf(v.Args[0].Type); v.Text == "ID" || call != nil && v.Text == call.ID {
			return v.Args[1]
		}
	case v.Op == ir.OpStore && v.Args[0].Type.Kind == ir.Map && v.Key() == "id":
		return v.Args[1]
	case v.Op == ir.OpCall && sdk.Of(v.Callee.Pkg) != nil && sdk.NamesCall(v.Callee.Name):
		return v.Arg("id", "callID", "toolUseID")
	}
	return nil
}

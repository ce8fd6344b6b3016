package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// An outcome is a way in which an operation ends.
type outcome uint8

const (
	success outcome = iota
	byError
	byResult // no error, but a result whose flag or status says that it failed
)

// The fields by which a result says how it went.
var (
	failureFlags = []string{"IsError", "IsErr", "Failed", "isError", "isErr", "failed"}
	successFlags = []string{"Success", "OK", "Ok", "success", "ok"}
	errorFields  = []string{"Err", "Error", "err"}
	// These are empty unless it has failed.
	categoryFields = []string{"Category", "ErrorCategory", "ErrorCode", "ErrorKind", "ErrorType"}
)

// resultFlags returns the results of calls that are put in a tool result's flag, as in "text, failed := run(call)".
func resultFlags(code *toolcode.Code) map[*ir.Value]bool {
	flags := map[*ir.Value]bool{}
	var add func(*ir.Value)
	add = func(v *ir.Value) {
		if v = v.Bare(); v.Type.Kind != ir.Bool || flags[v] || v.Op != ir.OpPhi && v.Op != ir.OpExtract {
			return
		}
		flags[v] = true
		for _, arg := range v.Args {
			add(arg)
		}
	}
	for _, r := range code.Results {
		for _, v := range r.Flags {
			if r.FailsWith() == "true" {
				add(toolcode.Unwrapped(v))
			}
		}
	}
	return flags
}

// canSayFailed reports whether a call's result, other than an error, can say that the call failed.
func (f *finder) canSayFailed(result *ir.Value) bool {
	t := result.Type
	if call, _ := result.Producer(); f.RequestAt(call) != nil && call.ErrorOf() == nil {
		return true // a stream
	}
	return f.flags[result] || t.ID == httpResponse || !t.IsError && slices.ContainsFunc(t.Fields, func(field ir.Field) bool {
		return slices.Contains(errorFields, field.Name) ||
			field.Kind == ir.Bool && (slices.Contains(failureFlags, field.Name) || slices.Contains(successFlags, field.Name))
	})
}

// canEnd reports whether a call's results can express an outcome.
func (f *finder) canEnd(call *ir.Value, how outcome) bool {
	if how == byError {
		return call.ErrorOf() != nil
	}
	return slices.ContainsFunc(call.Results(), f.canSayFailed)
}

// results returns the facts of a call's results for an outcome.
func (f *finder) results(call *ir.Value, how outcome) []fact {
	var facts []fact
	for _, result := range call.Results() {
		a := fact{known: present, role: goodResult, telling: true}
		switch {
		case result.Type.IsError && how == byError:
			a = failure
		case result.Type.IsError:
			a = fact{known: absent}
		case f.flags[result]:
			a = truth(how != success)
		case how == byError:
			a = fact{role: besideError, telling: true}
		case result.Type.Kind == ir.String || result.Type.IsScalar():
			a = fact{telling: true}
		case how == byResult:
			a.role = failedResult
		case f.mayBeEmpty(call, result):
			a.known = unknown
		}
		facts = append(facts, a)
	}
	return facts
}

// mayBeEmpty reports whether a call may succeed with nothing to show yet, as one that is polled does.
func (f *finder) mayBeEmpty(call, result *ir.Value) bool {
	return !f.canSayFailed(result) && f.subject(call, maxWrappers) == Unrelated
}

// flag returns the fact of a field, if it is one by which a result says how it went.
func (w *walk) flag(result fact, field *ir.Value) (a fact, ok bool) {
	failed := result.role == failedResult
	switch isBool := field.Type.Kind == ir.Bool; {
	case !failed && result.role != goodResult:
		return a, false
	case isBool && slices.Contains(failureFlags, field.Text):
		a = truth(failed)
	case isBool && slices.Contains(successFlags, field.Text):
		a = truth(!failed)
	case field.Type.Kind == ir.String && slices.Contains(categoryFields, field.Text):
		if a = failure; !failed {
			a = fact{known: constant}
		}
	case slices.Contains(errorFields, field.Text):
		if a = w.errorIn(result); !failed && field.Type.Kind == ir.String {
			a = fact{known: constant}
		}
	case field.Text != "StatusCode":
		return a, false
	case failed:
		a = fact{known: ranged, low: 400, high: 599, telling: true}
	default:
		a = fact{known: constant, text: "200", telling: true}
	}
	w.examined = true
	return a, true
}

// errorIn returns the fact of the error that a result holds.
func (w *walk) errorIn(result fact) fact {
	if w.examined = true; result.role == goodResult {
		return fact{known: absent}
	}
	return failure
}

var (
	// plumbingPackages compute on what they are given: their failures are not those of an operation.
	plumbingPackages = []string{
		"bufio", "bytes", "context", "crypto/rand", "encoding/base64", "encoding/json", "encoding/xml", "errors", "fmt", "io", "io/ioutil",
		"net/url", "path/filepath", "regexp", "slices", "strconv", "strings", "time",
	}
	plumbingVerbs = words.List("new request, build request, prepare request, close, marshal, unmarshal, decode, encode, parse, validate, err, sleep")
)

// isPlumbing reports whether a call prepares, decodes or tidies up after an operation.
func isPlumbing(call *ir.Value) bool {
	return call.Op == ir.OpCall && (slices.Contains(plumbingPackages, call.Callee.Pkg) || plumbingVerbs.Begins(call.Callee.Name))
}

// isOperation reports whether v is a call that does some work and may say that it failed.
func (f *finder) isOperation(v *ir.Value) bool {
	if !v.IsCall() || v.Is(ir.Deferred|ir.Spawned) || !f.canEnd(v, byError) && !f.canEnd(v, byResult) || isPlumbing(v) {
		return false
	}
	if v.Op == ir.OpCall && flow.MakesError(v.Callee) {
		return false
	}
	// What takes an error and gives one back is about a failure, and not the cause of one.
	return !slices.ContainsFunc(v.Operands(), func(operand *ir.Value) bool { return operand.Type.IsError })
}

// neverFails reports whether the error of a call is always nil. An interface may have other implementations tomorrow.
func (f *finder) neverFails(call *ir.Value) bool {
	if f.Target(call) == nil || call.ErrorOf() == nil || call.Op == ir.OpCall && call.Callee.Interface != nil {
		return false
	}
	return f.failures.Best(f.Identity.From(call.ErrorOf())) == nil
}

// makesFailure reports whether an error that is not nil comes into being at n.
func makesFailure(n *flow.Node) bool { return n.IsEnd() && !n.Value.IsNil() }

// givesVerdict reports whether a call runs an attempt and says by a truth value what is to follow.
func (f *finder) givesVerdict(call *ir.Value) bool {
	return call.IsCall() && !call.Is(ir.Deferred|ir.Spawned) && f.Target(call) != nil &&
		slices.ContainsFunc(call.Results(), func(result *ir.Value) bool { return result.Type.Kind == ir.Bool }) &&
		(calledParam(call) != nil || f.wraps(f.Target(call), 1) != Unrelated)
}

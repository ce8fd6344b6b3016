package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

var readingVerbs = words.List(`scan, scanln, scanf, fscan, fscanln, readline, read line, read string, read input, read message, read json, read user,
	get input, get user input, get user message, ask user, prompt user, confirm, recv, receive, accept, dequeue, pop`)

// takesInput reports whether v waits for something new from a user, a queue or a connection.
func (r round) takesInput(v *ir.Value) bool {
	if v.Op == ir.OpReceive {
		return !isTime(v.Type) && (v.Type.Kind != ir.Struct || len(v.Type.Fields) > 0)
	}
	if !v.IsCall() || len(v.Args) > 0 && r.derivesFromCall(v.Args[0]) {
		return false
	}
	if reads(v) {
		return true
	}
	if site, ok := r.SoleCallee(v); ok && !slices.ContainsFunc(v.Args, r.derivesFromCall) {
		for inner := range site.Callee.Values {
			if inner.IsCall() && reads(inner) && !r.isOperation(v) || inner.Op == ir.OpGlobal && inner.Text == "os.Stdin" {
				return true
			}
		}
	}
	return false
}

func reads(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return readingVerbs.Begins(name) && (call.Op != ir.OpCall || call.Callee.Pkg != "database/sql")
}

func (r round) derivesFromCall(v *ir.Value) bool {
	for input := range r.Inputs(v, func(v *ir.Value) bool { return v.Op == ir.OpPhi || !r.trail[v.Block] }) {
		if input == r.call {
			return true
		}
	}
	return false
}

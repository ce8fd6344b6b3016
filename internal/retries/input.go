package retries

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A round is the way from a failed call to its next attempt: round a cycle, or out of and into the function body.
type round struct {
	*scenario
	call *ir.Value
	cycle
	body *ir.Func
}

// changesInput reports whether the next attempt differs from the last: another item or target, or a new question.
func (r round) changesInput() bool {
	read := map[*ir.Value]bool{}
	changes := false
	for i, arg := range r.call.Args {
		changes = !r.isAttemptNumber(i) && r.varies(arg, read) || changes
	}
	for b := range r.trail {
		if b.Func != r.call.Func() {
			continue
		}
		for _, v := range b.Values {
			changes = changes || v != r.call && (r.takesInput(v) || r.alters(v, read))
		}
	}
	return changes
}

func (r round) inside(v *ir.Value) bool { return r.trail[v.Block] || v.Func() == r.body }

var (
	attemptWords  = words.List("attempt, attempts, try, tries, retry, retries")
	choosingVerbs = words.List("next, pick, choose, select, rotate, pop, dequeue, random, shift")
)

// isAttemptNumber reports whether an argument only tells the operation which attempt this is.
func (r round) isAttemptNumber(index int) bool {
	v := r.call.Args[index].Bare()
	if v.Op == ir.OpBinary && v.Args[1].IsConst("1") {
		v = v.Args[0].Bare()
	}
	if v.Type.Kind != ir.Number || v.Op != ir.OpPhi && v.Op != ir.OpNext && v.Op != ir.OpParam {
		return false
	}
	name := r.quote(v.Place())
	if fn := r.Target(r.call); fn != nil && !flow.IsDispatcher(fn) {
		param := fn.Params[index]
		if slices.ContainsFunc(param.Uses, func(use *ir.Value) bool { return use.Op == ir.OpIndex || use.Text == "%" }) {
			return false
		}
		name += " " + param.Text
	}
	_, callee := toolcode.CalledName(r.call)
	return attemptWords.In(name) || calledParam(r.call) != nil && attemptWords.In(callee+" "+r.call.Func().Name)
}

// varies reports whether v can differ from one attempt to the next. It adds what v is made of to seen.
func (r round) varies(v *ir.Value, seen map[*ir.Value]bool) bool {
	if seen[v] || v.Type.IsContext() || isTime(v.Type) || len(seen) > maxSteps {
		return false
	}
	if seen[v] = true; !r.inside(v) && v.Op != ir.OpField && v.Op != ir.OpMention {
		return false
	}
	inputs := v.Args
	switch v.Op {
	case ir.OpParam:
		if r.again != nil {
			return r.differs(r.passed(v), v, map[*ir.Value]bool{})
		}
		return v.Type.Kind == ir.Number && r.body != nil && r.body.Parent != nil // it is told the attempt
	case ir.OpPhi:
		if v.Block == r.head {
			return r.differs(v, v, nil)
		}
		if test := v.Block.Idom().Cond; test != nil && !test.Type.IsError {
			inputs = append(slices.Clip(inputs), test)
		}
	case ir.OpNext:
		if r.loop != nil && v.Block == r.loop.Body {
			return true
		}
	case ir.OpJoin:
		if slices.ContainsFunc(v.Args[1:], func(arg *ir.Value) bool { return r.inside(arg) || arg.Func() != v.Args[0].Func() }) {
			return true
		}
	case ir.OpStore:
		if attemptWords.In(v.Key()) {
			return false
		}
		inputs = v.Args[1:]
	case ir.OpCall, ir.OpCallValue:
		if _, name := toolcode.CalledName(v); choosingVerbs.Begins(name) || v.Op == ir.OpCall && strings.Contains(v.Callee.Pkg, "/rand") {
			return true
		}
	}
	changes := false
	for _, input := range inputs {
		changes = r.varies(input, seen) || changes
	}
	if v.Op != ir.OpParam && v.Op != ir.OpGlobal {
		for by := range r.Writes(v) {
			changes = r.varies(by, seen) || changes
		}
	}
	return changes
}

// differs reports whether v can be something other than old on the way round. With no seen, v is old's phi.
func (r round) differs(v, old *ir.Value, seen map[*ir.Value]bool) bool {
	switch v = v.Bare(); {
	case seen == nil:
		seen = map[*ir.Value]bool{}
	case v == old || seen[v]:
		return false
	case v.Op != ir.OpPhi || !r.trail[v.Block]:
		return true
	}
	seen[v] = true
	for i, pred := range v.Block.Preds {
		if r.edges[edge{pred, v.Block}] && r.differs(v.Args[i], old, seen) {
			return true
		}
	}
	return false
}

// rangesOverItems reports whether each round of a loop has an element of its own, other than a delay or a tick.
func rangesOverItems(loop *ir.Loop) bool {
	isItem := func(v *ir.Value) bool {
		return v.Type.Kind != ir.Number && !isTime(v.Type) && !v.Type.IsError && len(v.Uses) > 0
	}
	if advance := loop.Head.Cond; advance != nil && advance.Op == ir.OpCall && advance.Callee.Name == "Next" && len(advance.Args) > 0 {
		// A stream or cursor, whose element is fetched by another call.
		return slices.ContainsFunc(loop.Body.Values, func(v *ir.Value) bool {
			return v.Op == ir.OpCall && len(v.Args) == 1 && v.Args[0] == advance.Args[0] && isItem(v)
		})
	}
	return loop.Over != nil && slices.ContainsFunc(loop.Body.Values, func(v *ir.Value) bool {
		return v.Op == ir.OpNext && v.Args[0] == loop.Over && isItem(v)
	})
}

// isPeriodic reports whether the blocks wait for a ticker.
func isPeriodic(blocks map[*ir.Block]bool) bool {
	for b := range blocks {
		if slices.ContainsFunc(b.Values, func(v *ir.Value) bool {
			if v.Op != ir.OpSelect && v.Op != ir.OpReceive && v.Op != ir.OpMore {
				return false
			}
			channel := v.Args[0]
			return channel.Calls("time.Tick") || channel.Op == ir.OpField && channel.Args[0].Type.ID == "time.Ticker"
		}) {
			return true
		}
	}
	return false
}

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

var (
	failoverVerbs = words.List("switch, rotate, fallback, fall back, failover, fail over")
	alteringVerbs = words.List("add, append, push, set, write, advance, next, trim, truncate, compact, drop, remove, mark, use")
	tallyWords    = words.List("attempt, attempts, tries, retry, retries, count, counter, failures, errors, calls, total, stats, metrics, delay, backoff")
)

// isTally reports whether a store only keeps count, or the time.
func isTally(store *ir.Value) bool {
	t := store.Args[1].Type
	return isTime(t) || t.Kind == ir.Number && store.Args[1].Op == ir.OpBinary && tallyWords.In(storedName(store))
}

// alters reports whether v changes an object that outlives the attempt, in a part that the call is made of.
func (r round) alters(v *ir.Value, read map[*ir.Value]bool) bool {
	switch {
	case v.Op == ir.OpStore:
		root := flow.Root(v.Args[0])
		if v.Is(ir.Literal) || r.inside(root) && root.Op == ir.OpNew {
			return false
		}
		// Setting the same thing before every attempt changes nothing.
		if v.Precedes(r.call) && v.Args[1].Op != ir.OpAppend && v.Args[1].Op != ir.OpBinary && v.Args[1].Op != ir.OpSlice && !r.varies(v.Args[1], map[*ir.Value]bool{}) {
			return false
		}
		return r.affects(v, read)
	case !v.IsCall() || read[v]:
		return false
	case slices.ContainsFunc(r.storesOf(v, 2), func(store *ir.Value) bool { return r.affects(store, read) }):
		return true
	case v.Op == ir.OpCall && failoverVerbs.Begins(v.Callee.Name):
		return true
	case v.Op != ir.OpCall || len(v.Args) == 0 || !alteringVerbs.Begins(v.Callee.Name):
		return false
	}
	object := v.Args[0].Bare()
	if root := flow.Root(object); r.inside(root) && root.Op != ir.OpParam && root.Op != ir.OpGlobal {
		// It adds to something that each attempt makes anew, such as a request's headers.
		operands := v.Operands()[1:]
		return read[root] && !slices.ContainsFunc(operands, func(x *ir.Value) bool { return x.Op == ir.OpConst && attemptWords.In(x.Text) }) &&
			slices.ContainsFunc(operands, func(x *ir.Value) bool { return r.varies(x, map[*ir.Value]bool{}) })
	}
	for input := range read {
		if input == object && r.isUsedWhole(input, read) || input.Op == ir.OpField && object.Op == ir.OpField && memberOf(input) == memberOf(object) {
			return true
		}
	}
	return false
}

// A member is a field of a type.
type member struct{ owner, name string }

func memberOf(v *ir.Value) member { return member{v.Args[0].Type.ID, v.Text} }

// affects reports whether a store changes something that the call reads, or an object that it is given whole.
func (r round) affects(store *ir.Value, read map[*ir.Value]bool) bool {
	// What is sent on a channel is news for others.
	if isTally(store) || store.Args[1].Type.IsError || store.Args[0].Type.Kind == ir.Chan {
		return false
	}
	for at := store; ; at = at.Args[0].Bare() {
		object := at.Args[0].Bare()
		for input := range read {
			sameObject := input == object || input.Type.Name != "" && input.Type.ID == object.Type.ID
			if input.Op == ir.OpField && memberOf(input) == memberOf(at) || sameObject && r.isUsedWhole(input, read) ||
				input.Op == ir.OpGlobal && object.Op == ir.OpGlobal && input.Text == object.Text {
				return true
			}
		}
		if object.Op != ir.OpField && object.Op != ir.OpIndex {
			return false
		}
	}
}

// isUsedWhole reports whether more of v than single fields goes into the call.
func (r round) isUsedWhole(v *ir.Value, read map[*ir.Value]bool) bool {
	return slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use == r.call || read[use] && use.Op != ir.OpField })
}

// storesOf returns the stores into lasting objects that the callee of a call makes, to the given depth.
func (f *finder) storesOf(call *ir.Value, depth int) []*ir.Value {
	site, ok := f.SoleCallee(call)
	if !ok {
		return nil
	}
	var stores []*ir.Value
	count := 0
	for v := range site.Callee.Values {
		switch count++; {
		case count > maxSteps/maxOperations:
			return stores
		case v.Op == ir.OpStore && !v.Is(ir.Literal):
			if root := flow.Root(v.Args[0]); root.Op == ir.OpParam || root.Op == ir.OpGlobal || root.Func() != site.Callee {
				stores = append(stores, v)
			}
		case v.IsCall() && depth > 1:
			stores = append(stores, f.storesOf(v, depth-1)...)
		}
	}
	return stores
}

package retries

import (
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

var waitingWords = words.List(`wait, await, poll, until, ready, readiness, health, healthy, healthcheck, alive, ping, probe, lock, flock, acquire,
	eventually, stat, watch, start, restart, launch, spawn, boot, connect, reconnect, connection, dial, handshake, initialize, listen, bind`)

// waits reports whether a call, or the function around it, is named for waiting or for bringing something up,
// or the call looks at a page that may still be loading: then an error only means "not yet".
func waits(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return waitingWords.In(name) || waitingWords.In(call.Func().Outermost().Name) || call.Op == ir.OpCall && sdk.DrivesBrowser(call.Callee.Pkg)
}

var lookingVerbs = words.List("list, get, read, fetch, query, describe, version, status, info, head, dial")

// probes reports whether a call asks for something and throws it away, only to see whether it can be had yet.
func probes(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	results := call.Results()
	return len(results) > 1 && len(results[0].Uses) == 0 && lookingVerbs.Begins(name)
}

var supervisingVerbs = words.List(`connect, reconnect, restart, supervise, supervisor, serve, listen, keep alive, keepalive, maintain, watch, monitor,
	wait for, wait until, warm up, warmup`)

// supervises reports whether a call brings up or keeps up something that lasts. The requests and tool calls
// somewhere beneath it are not what is repeated.
func (f *finder) supervises(call *ir.Value) bool {
	_, name := toolcode.CalledName(call)
	return f.direct(call) == Unrelated && (supervisingVerbs.Begins(name) || supervisingVerbs.Begins(call.Func().Outermost().Name))
}

// manyRounds is more attempts than are made at something that was expected to work at once.
const manyRounds = 10

// isPatient reports whether a loop lasts until a time or for many rounds.
// That is how one waits for something to come up.
func (c cycle) isPatient() bool {
	isMany := func(v *ir.Value) bool {
		text, _ := v.Const()
		n, err := strconv.Atoi(text)
		return err == nil && n >= manyRounds
	}
	if c.loop == nil {
		return false
	}
	test := c.loop.Head.Cond
	return c.loop.Over != nil && isMany(c.loop.Over) ||
		test != nil && test.Op == ir.OpBinary && test.Args[0].Op == ir.OpPhi && isMany(test.Args[1]) ||
		slices.ContainsFunc(c.head.Func.Blocks, func(b *ir.Block) bool { return b.Cond != nil && (b == c.head || c.contains(b)) && readsClock(b.Cond) })
}

// readsClock reports whether a test compares times, or is the case of a timer that was set before its loop.
func readsClock(test *ir.Value) bool {
	switch test.Op {
	case ir.OpSelect:
		timer := test.Args[0]
		if timer.Op == ir.OpField {
			timer = timer.Args[0]
		}
		return (timer.Calls("time.After") || timer.Calls("time.NewTimer")) && timer.Block.Loop != test.Block.Loop
	case ir.OpBinary:
		return slices.ContainsFunc(test.Args, func(v *ir.Value) bool { return v.Calls("time.Since") || v.Calls("time.Until") })
	}
	return test.Calls("time.Time.Before") || test.Calls("time.Time.After")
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

// pausesUntilError reports whether a call's loop also runs a function of the project's that yields only an error,
// and ends on it. Such a function waits, and heeds a context or counts the attempts.
func (f *finder) pausesUntilError(call *ir.Value) bool {
	return call != nil && call.Block.Loop != nil && slices.ContainsFunc(call.Func().Blocks, func(b *ir.Block) bool {
		if b.Cond == nil || !call.Block.Loop.Contains(b) {
			return false
		}
		failed := b.Edge(b.Succs[0])
		err, isNil := failed.NilTest()
		if isNil {
			failed.Holds = false
		}
		return err != nil && err != call && err.Type.IsError && f.Target(err) != nil && call.Precedes(err) && failed.Taken().Jump == ir.Return
	})
}

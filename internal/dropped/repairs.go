package dropped

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/words"
)

// isRepaired reports whether a pass that matches calls with results runs near fn, before the history is sent.
func (f *finder) isRepaired(fn *ir.Func) bool {
	if f.repairing == nil {
		f.repairing = map[*ir.Func]bool{}
		for _, candidate := range f.Funcs {
			if f.matchesResults(candidate) {
				f.markRepairing(candidate)
			}
		}
	}
	near := []*ir.Func{fn}
	for _, site := range f.Callers(fn) {
		near = append(near, site.Call.Func())
		for _, outer := range f.Callers(site.Call.Func()) {
			near = append(near, outer.Call.Func())
		}
	}
	for _, caller := range near {
		if f.repairing[caller.Outermost()] && caller.File.Package == fn.File.Package {
			return true
		}
	}
	return false
}

var (
	mendingWords = words.List("sanitize, sanitise, repair, cleanup, clean up, fix, heal, patch, prune, validate, validator, ensure, fill, close")
	historyWords = words.List("history, conversation, transcript, messages, tool calls, tool results, tool pairs, tool pairing")
	toolWords    = words.List("tool, tools, call, calls")
	strayWords   = words.List("orphan, orphans, orphaned, dangling, unanswered, unpaired")
)

// mendsHistory reports whether a package, or one of the project's that it imports, has a function
// that is named for putting a history in order. Such a pass runs when the conversation is next used.
func (f *finder) mendsHistory(pkg *ir.Package) bool {
	mends, known := f.mending[pkg]
	if !known {
		mends = slices.ContainsFunc(pkg.Funcs, func(fn *ir.Func) bool {
			return mendingWords.In(fn.Name) && historyWords.In(fn.Name) && len(fn.Loops) > 0 ||
				strayWords.In(fn.Name) && (historyWords.In(fn.Name) || toolWords.In(fn.Name))
		}) || slices.ContainsFunc(pkg.Imports, func(path string) bool { return f.Owns(path) && f.mendsHistory(f.Package(path)) })
		f.mending[pkg] = mends
	}
	return mends
}

// isMendedAnywhere is mendsHistory for the whole project, which may have such a pass until all of it has been seen.
func (f *finder) isMendedAnywhere() bool {
	return f.Top != nil || slices.ContainsFunc(f.Packages, f.mendsHistory)
}

// matchesResults reports whether a function collects the ids that results answer, in order to compare them with the calls.
func (f *finder) matchesResults(fn *ir.Func) bool {
	collects := has(fn, func(v *ir.Value) bool {
		return v.Op == ir.OpStore && v.Subscript() != nil && f.ReadsResultID(v.Subscript()) || v.Calls("delete") && f.ReadsResultID(v.Args[1])
	})
	return collects && has(fn.Outermost(), f.IsCallID)
}

func (f *finder) markRepairing(fn *ir.Func) {
	if fn = fn.Outermost(); !f.repairing[fn] {
		f.repairing[fn] = true
		for _, call := range f.DirectCallers(fn) {
			f.markRepairing(call.Func())
		}
	}
}

package failure

import (
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Path is the reason why some code runs only after a failure.
type Path struct {
	Sort Sort
	Test ir.Guard
	// Err is the error that is not nil, for the sort OnError.
	Err *ir.Value
	// Recognised is set when a further test has told what kind of failure it is, or that it need not be one.
	Recognised bool
	// Tested is set when the error's kind has been asked, whatever the answer.
	Tested bool
}

// A Sort is a sort of failure path.
type Sort uint8

// The sorts of failure paths.
const (
	OnError Sort = iota
	OnPanic
	OnUnknownTool
	OnBadArguments
	OnBadStatus
	OnFlag // another result is marked as failed
)

func (s Sort) String() string {
	return [...]string{"an error", "a panic", "an unknown tool", "a failed argument check", "a bad HTTP status", "a failed result"}[s]
}

// pathTo returns why b runs only after a failure, or nil if it does not.
func (a *Analysis) pathTo(b *ir.Block) *Path {
	path, known := a.paths[b]
	if !known {
		path = a.findPath(b)
		a.paths[b] = path
	}
	return path
}

func (a *Analysis) findPath(b *ir.Block) *Path {
	const near = 24 // a branch that is nested deeper in its failure path is about something else
	var inner []ir.Guard
	var weak *Path
	for at, depth := b, 0; at != nil && depth < near; at, depth = at.Idom(), depth+1 {
		entries := at.Entries()
		for _, g := range entries {
			path := a.failureOf(g)
			if path == nil {
				continue
			}
			if path.Sort == OnBadStatus && path.Recognised && rulesOut(g) {
				weak = path // an outer test may be the one that finds the status bad
				continue
			}
			path.Recognised = path.Recognised || len(entries) > 1 && !at.Preds[0].Stmt.Contains(firstSpan(at))
			for _, g := range inner {
				asks := path.Err != nil && a.dependsOn(g.Cond, path.Err) || path.Sort == OnBadStatus && readsStatus(g.Cond)
				path.Tested = path.Tested || asks
				path.Recognised = path.Recognised || asks && !rulesOut(g)
			}
			return path
		}
		if weak == nil && len(inner) == 0 && len(entries) > 0 {
			weak = a.rejectionOf(entries)
		}
		if len(entries) == 1 {
			if v, isNil := a.NilTest(entries[0]); isNil && v.Type.IsError {
				break // the last thing that was tried has worked
			}
		}
		inner = append(inner, entries...)
	}
	return weak
}

// branchOf returns the guards into the innermost branch that b lies in.
func branchOf(b *ir.Block) []ir.Guard {
	for ; b != nil; b = b.Idom() {
		if entries := b.Entries(); entries != nil {
			return entries
		}
	}
	return nil
}

// rulesOut reports whether a guard says only what kind a failure is not.
func rulesOut(g ir.Guard) bool {
	if x, _, equal := g.Comparison(); x != nil {
		return !equal
	}
	cond, holds := g.Plain()
	return !holds && asksKind(cond)
}

func asksKind(v *ir.Value) bool {
	return v.Calls("errors.Is") || v.Calls("errors.As") || v.Calls("os.IsNotExist") || v.Calls("os.IsPermission")
}

func readsStatus(cond *ir.Value) bool {
	return cond.Op == ir.OpBinary && cond.Args[0].Bare().Op == ir.OpField && cond.Args[0].Bare().Text == "StatusCode"
}

func firstSpan(b *ir.Block) ir.Span {
	for _, v := range b.Values {
		if v.Op != ir.OpPhi {
			return v.Span
		}
	}
	return b.Stmt
}

// failureOf returns the path that a guard opens, if it says for certain that something has failed.
func (a *Analysis) failureOf(g ir.Guard) *Path {
	if v, isNil := a.NilTest(g); v != nil && !isNil {
		switch {
		case v.Type.IsError:
			return &Path{Sort: OnError, Test: g, Err: v}
		case v.Calls("recover"):
			return &Path{Sort: OnPanic, Test: g, Err: v}
		}
	}
	cond, holds := g.Plain()
	switch {
	case holds && asksKind(cond):
		return &Path{Sort: OnError, Test: g, Err: cond.Args[0].Bare(), Recognised: true}
	case holds && cond.Op == ir.OpField && a.isFlag(cond):
		return &Path{Sort: OnFlag, Test: g}
	case readsStatus(cond):
		return statusFailure(g, cond, holds)
	}
	return nil
}

// isEncodingFailure reports whether a path is taken only if marshalling fails, which it hardly ever does.
func (a *Analysis) isEncodingFailure(path *Path) bool {
	return path != nil && path.Sort == OnError && a.CauseOf(path.Err).Worst().Class == Encoding
}

// isFlag reports whether a field is the one that marks a result as failed.
func (a *Analysis) isFlag(field *ir.Value) bool {
	row := a.ResultRow(field.Args[0].Type)
	return row != nil && row.Flag == field.Text
}

func statusFailure(g ir.Guard, cond *ir.Value, holds bool) *Path {
	text, _ := cond.Args[1].Const()
	code, err := strconv.Atoi(text)
	if err != nil {
		return nil
	}
	equal, above := holds == (cond.Text == "=="), holds == (cond.Text[0] == '>')
	switch {
	case cond.Text != "==" && cond.Text != "!=":
		if above && code >= 299 {
			return &Path{Sort: OnBadStatus, Test: g}
		}
	case equal && code >= 400:
		return &Path{Sort: OnBadStatus, Test: g, Recognised: true}
	case !equal && code < 300:
		// A second accepted status may follow.
		return &Path{Sort: OnBadStatus, Test: g, Recognised: !g.From.Stmt.Contains(firstSpan(g.Taken()))}
	}
	return nil
}

// rejectionOf returns the path that the guards into a branch open, if they may be refusing the call.
// Only the words that are sent can confirm that.
func (a *Analysis) rejectionOf(entries []ir.Guard) *Path {
	for _, g := range entries {
		if _, value, equal := g.Comparison(); equal && value.Type.Kind == ir.String && value.Text != "" {
			return nil // the branch for a known tool or value
		}
		for v := range a.Inputs(g.Cond, toolcode.DoesWork) {
			if a.PartRead(v) == toolcode.CallName {
				return &Path{Sort: OnUnknownTool, Test: g, Recognised: true}
			}
		}
		if a.testsArguments(g) {
			return &Path{Sort: OnBadArguments, Test: g, Recognised: true}
		}
	}
	return nil
}

// dependsOn reports whether v is computed from source within its function.
func (a *Analysis) dependsOn(v, source *ir.Value) bool {
	for input := range a.Inputs(v, func(v *ir.Value) bool { return v.ID < source.ID && v.Op != ir.OpPhi }) {
		if input == source {
			return true
		}
	}
	return false
}

func (a *Analysis) anyDependsOn(values []*ir.Value, source *ir.Value) bool {
	return slices.ContainsFunc(values, func(v *ir.Value) bool { return a.dependsOn(v, source) })
}

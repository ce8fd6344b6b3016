package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// errorFallingThrough returns a tool's error that does not keep the tool's
// empty output from being sent, and has no bearing on the flag; or nil.
func (a *Analysis) errorFallingThrough(r *toolcode.Result) *ir.Value {
	if len(r.Texts) != 1 {
		return nil
	}
	output := flow.Root(toolcode.Unwrapped(r.Texts[0]))
	if output.Op != ir.OpExtract || !a.RunsTool(output.Args[0]) {
		return nil
	}
	call := output.Args[0]
	err := call.ErrorOf()
	if err == nil || err == output || call.Func() != r.At.Func() || a.anyDependsOn(r.Flags, err) || !a.CauseOf(err).canFail() {
		return nil
	}
	if _, known := r.At.Block.Nilness(err); known || slices.ContainsFunc(r.Flags, func(flag *ir.Value) bool { return toolcode.Unwrapped(flag).Op == ir.OpPhi }) {
		return nil
	}
	if slices.ContainsFunc(err.Uses, a.mayHandle) {
		return nil
	}
	for range a.Writes(output) {
		return nil // it may be given the failure's text
	}
	if !a.failureReaches(call, r.At.Block) {
		return nil
	}
	return err
}

// failureReaches reports whether control can come to a block when a call fails with an error of no known kind.
func (a *Analysis) failureReaches(call *ir.Value, goal *ir.Block) bool {
	err := call.ErrorOf()
	seen := map[*ir.Block]bool{call.Block: true}
	for work := []*ir.Block{call.Block}; len(work) > 0 && !seen[goal]; work = work[1:] {
		for _, succ := range work[0].Succs {
			edge := work[0].Edge(succ)
			if tested, isNil := a.NilTest(edge); seen[succ] || isNil && a.dependsOn(tested, err) || edge.Cond != nil && a.kindTested(edge) == err {
				continue
			}
			seen[succ], work = true, append(work, succ)
		}
	}
	return seen[goal]
}

// mayHandle reports whether a mention of an error hands it to a predicate, to a helper that may end the program,
// or to the caller together with a result.
func (a *Analysis) mayHandle(mention *ir.Value) bool {
	return slices.ContainsFunc(mention.Uses, func(use *ir.Value) bool {
		if use.Op == ir.OpReturn {
			return slices.ContainsFunc(use.Args, func(v *ir.Value) bool { return a.ResultAt(v) != nil }) && !a.ReturnsError(use)
		}
		helper := a.Target(use)
		return helper != nil && (use.Type.Kind == ir.Bool || slices.ContainsFunc(helper.Blocks, func(b *ir.Block) bool { return b.Jump == ir.Exit }))
	})
}

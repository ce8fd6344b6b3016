package failure

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// isWithdrawn reports whether a sink is the text of a result that is given another before it leaves.
func isWithdrawn(s toolcode.Sink) bool {
	stores := 0
	for _, use := range s.Value.Uses {
		if use.Op == ir.OpStore && (use == s.At || use.Args[0] == s.At) {
			if stores++; !isOverwritten(use) {
				return false
			}
		}
	}
	return stores > 0 && !s.Declared
}

// isOverwritten reports whether what a store puts in a field of its function's own object
// is replaced on every path before anything but a log can see it.
func isOverwritten(store *ir.Value) bool {
	const near = 32 // in uses and in blocks, which keeps the cost linear
	object := store.Args[0]
	replaces := func(use *ir.Value) bool {
		return use.Op == ir.OpStore && use != store && use.Args[0] == object && use.Text == store.Text
	}
	if call, _ := object.Producer(); call == nil && object.Op != ir.OpNew && object.Op != ir.OpConvert {
		return false // others may read it meanwhile
	}
	if store.Text == "" || len(object.Uses) > near || !slices.ContainsFunc(object.Uses, replaces) ||
		slices.ContainsFunc(object.Uses, func(use *ir.Value) bool { return use.Func() != store.Func() }) {
		return false
	}
	seen := map[*ir.Block]bool{store.Block: true}
	for work := []*ir.Block{store.Block}; len(work) > 0; work = work[1:] {
		b := work[0]
		first := slices.IndexFunc(object.Uses, func(use *ir.Value) bool {
			return use.Block == b && (b != store.Block || store.Precedes(use)) && (replaces(use) || mayShow(use, store))
		})
		if first >= 0 && replaces(object.Uses[first]) {
			continue
		}
		if first >= 0 || len(b.Succs) == 0 || len(seen) > near {
			return false
		}
		for _, succ := range b.Succs {
			if succ.Index <= store.Block.Index {
				return false // the next round may have another object
			}
			if !seen[succ] {
				seen[succ], work = true, append(work, succ)
			}
		}
	}
	return true
}

// mayShow reports whether a use of an object can take what a store has put in it anywhere but to a log.
func mayShow(use, store *ir.Value) bool {
	switch {
	case use.Op == ir.OpField:
		return use.Text == store.Text && slices.ContainsFunc(use.Uses, func(reader *ir.Value) bool { return !logs(reader) })
	case use.Op == ir.OpStore && use.Args[0] == store.Args[0]:
		return false
	}
	return !logs(use)
}

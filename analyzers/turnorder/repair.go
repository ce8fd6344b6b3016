package turnorder

import (
	"slices"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/unmatched"
)

// swap returns the repair of a result whose id and content have changed places, or nil if they are not written side by side.
func swap(pass *lint.Pass, w unmatched.WrongKey) finding.Repair {
	written := operands(w.At)
	a, b := slices.Index(written, w.Key), slices.Index(written, w.Content)
	if a < 0 || b < 0 {
		return nil
	}
	return finding.Swap{In: pass.Locate(w.At.Place()), A: a, B: b}
}

// operands returns what stands between the brackets of a call or a literal.
func operands(v *ir.Value) (written []*ir.Value) {
	switch {
	case v.Op == ir.OpCallValue, v.Op == ir.OpCall && v.Callee.IsMethod:
		return v.Operands()[1:]
	case v.Op == ir.OpCall:
		return v.Operands()
	}
	for store := range v.Stores {
		if store.Is(ir.Literal) {
			written = append(written, store.Args[1])
		}
	}
	return written
}

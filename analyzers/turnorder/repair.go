package turnorder

import (
	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/unmatched"
)

// swap returns the repair of a result whose id and content have changed places, or nil if they are not written side by side.
func swap(pass *lint.Pass, w unmatched.WrongKey) finding.Repair {
	a, okA := operand(w.At, w.Key)
	b, okB := operand(w.At, w.Content)
	if !okA || !okB {
		return nil
	}
	return finding.Swap{A: pass.Locate(a), B: pass.Locate(b)}
}

func operand(result, v *ir.Value) (ir.Place, bool) {
	return v.Place(), result.Func() == v.Func() && result.Span.Contains(v.Span)
}

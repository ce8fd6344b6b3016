package fix

import (
	"go/types"

	"github.com/toolvet/toolvet/internal/finding"
)

func (r *rewrite) swap(repair finding.Swap) bool {
	a, okA := r.find(repair.A)
	b, okB := r.find(repair.B)
	if !okA || !okB || !types.Identical(r.typeAt(a), r.typeAt(b)) {
		return false
	}
	r.replace(a.Node(), r.text(b.Node()))
	r.replace(b.Node(), r.text(a.Node()))
	return true
}

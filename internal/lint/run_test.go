package lint_test

import (
	"fmt"
	"testing"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
)

func TestPanicNamesTheFunctionAndSparesOtherRules(t *testing.T) {
	pkg := &ir.Package{Path: "shop", Name: "shop"}
	fn := &ir.Func{Key: "shop.Order", Name: "Order", File: &ir.File{Package: pkg}}
	fn.Blocks = []*ir.Block{{Func: fn}}
	fn.Blocks[0].Values = []*ir.Value{{Op: ir.OpNil, Type: new(ir.Type), Block: fn.Blocks[0]}}
	pkg.Funcs = []*ir.Func{fn}

	ran := false
	outcome := lint.Run([]*ir.Package{pkg}, []*lint.Rule{
		{Name: "first", Check: func(pass *lint.Pass) {
			for range pass.Values(ir.OpNil) {
				panic("boom")
			}
		}},
		{Name: "second", Check: func(*lint.Pass) { ran = true }},
	})
	const want = "[internal error in first while checking shop.Order: boom]"
	if got := fmt.Sprint(outcome.Failures); got != want || !ran {
		t.Errorf("failures are %s, want %s; the second rule ran: %v", got, want, ran)
	}
}

package unmatched

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// spellings is what the program as a whole does with ids and names.
type spellings struct {
	// count tells how often each text is written, other than as the tag of a block.
	count map[string]int
	// assignments are the stores of text that are not part of a literal.
	assignments []*ir.Value
	// readsIDs is set when calls are known by id, and namesAsIDs when some call gets its name for one.
	readsIDs, namesAsIDs bool
}

func (c *keyChecker) spellings() *spellings {
	if c.spelt != nil {
		return c.spelt
	}
	s := &spellings{count: map[string]int{}}
	c.spelt = s
	for v := range c.Values(ir.OpConst, ir.OpStore, ir.OpField, ir.OpCall) {
		switch {
		case v.Op == ir.OpConst && v.Type.Kind == ir.String && !slices.ContainsFunc(v.Uses, isTag):
			s.count[v.Text]++
		case v.Op == ir.OpStore && !v.Is(ir.Literal) && v.Key() != "":
			s.assignments = append(s.assignments, v)
		case c.PartRead(v) == toolcode.CallID:
			s.readsIDs = true
		}
		if id := c.givesCallID(v); id != nil && !s.namesAsIDs {
			for _, end := range c.origins.From(id).Ends() {
				s.namesAsIDs = s.namesAsIDs || c.PartRead(end.Value) == toolcode.CallName
			}
		}
	}
	return s
}

// isTag reports whether v sets or tests the kind of something.
func isTag(v *ir.Value) bool {
	if v.Op == ir.OpBinary {
		v = v.Args[0].Bare()
	}
	return (v.Op == ir.OpStore || v.Op == ir.OpField || v.Op == ir.OpIndex) && sdk.NamesKind(v.Key())
}

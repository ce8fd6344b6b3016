package failure

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// Wording tells a fix whose words err, of which c is the cause, is made of.
// Words that err itself puts around another error do not count, since the fix can see them.
func (c *Cause) Wording(err *ir.Value) finding.Wording {
	var (
		own       = c.has(err, Wrapping, OnTheSpot, Categorised, OwnWords)
		arguments = c.has(err, ArgumentCheck, ArgumentDecoding)
		worst     = c.Worst()
	)
	switch call, _ := worst.At.Producer(); {
	case c.has(err, Pending, Unknown, AnyTool):
		return finding.Mixed
	case worst.Class == Panic && !c.has(err, Wrapping, Categorised, OwnWords, ArgumentCheck):
		return finding.Recovered
	case !c.has(err, Encoding, Foreign, Panic):
		if arguments && !own {
			return finding.Arguments
		}
		if own || arguments {
			return finding.Own
		}
	case own || arguments:
		return finding.Mixed
	case call != nil && call.Op == ir.OpCall && flow.IsDecoder(call.Callee):
		return finding.Decoding
	}
	return finding.Foreign
}

func wrapsError(call *ir.Value) bool { return call.Calls("fmt.Errorf") && takesError(call) }

// MayBeForLibrary reports whether the error can be one that the library must see, such as a protocol error.
func (c *Cause) MayBeForLibrary() bool {
	return c.has(nil, Control) && slices.ContainsFunc(c.origins(), func(o Origin) bool {
		return o.Class == Control && o.At.Op != ir.OpGlobal && !strings.Contains(o.Name(), "context.")
	})
}

// has reports whether an origin is of one of the classes. The words that err itself puts around another error are none.
func (c *Cause) has(err *ir.Value, classes ...Class) bool {
	a := c.analysis
	return slices.ContainsFunc(c.strands, func(s strand) bool {
		if s.root == nil {
			return slices.Contains(classes, OnTheSpot) && (s.spot.Span != err.Span || !wrapsError(s.spot))
		}
		return slices.ContainsFunc(classes, func(class Class) bool {
			if a.byClass[class] == nil {
				a.byClass[class] = flow.NewSearch(func(n *flow.Node) bool { return a.classes[n] == class })
			}
			return a.byClass[class].Best(s.root) != nil
		})
	})
}

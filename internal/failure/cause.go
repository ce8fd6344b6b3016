package failure

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
)

// A Cause is all that an error may be at the place where it is used.
type Cause struct {
	analysis *Analysis
	strands  []strand
}

// A strand is one alternative of an error, or one of the errors that it wraps.
type strand struct {
	root *flow.Node // nil if it is written on the spot
	spot *ir.Value
	// passedAt is the argument by which a caller hands it over, if any.
	passedAt *ir.Value
}

// CauseOf returns what err may be.
func (a *Analysis) CauseOf(err *ir.Value) *Cause { return a.causeFrom(err, nil, false) }

// causeFrom splits an error into strands, through the function that uses it and the calls
// that lead there from the node. Words written in those functions are "on the spot": their
// author could see that the model reads them.
func (a *Analysis) causeFrom(err *ir.Value, from *flow.Node, cured bool) *Cause {
	type visit struct {
		v     *ir.Value
		from  *flow.Node
		cured bool
	}
	c := &Cause{analysis: a}
	// Beyond this many merges in a row the shared trace takes over, or each use of one variable would walk them all.
	const maxMerges = 32
	seen, merges := map[visit]bool{}, 0
	var split func(at visit, passedAt *ir.Value)
	split = func(at visit, passedAt *ir.Value) {
		if seen[at] {
			return
		}
		seen[at] = true
		v := at.v
		next := func(v *ir.Value) { split(visit{v, at.from, at.cured}, passedAt) }
		switch {
		case v.Op == ir.OpNil || v.Op == ir.OpConst && !v.Type.IsError:
		case (v.Op == ir.OpPhi || v.Op == ir.OpJoin) && merges < maxMerges:
			merges++
			for arg := range v.Incoming {
				next(cmp.Or(a.narrowedAt(v, arg), arg))
			}
			merges--
		case v.Op == ir.OpMention:
			if known := a.narrowed(v); known != nil {
				next(known)
			} else if isNil, _ := v.Block.Nilness(v); !isNil {
				next(v.Args[0])
			}
		case v.Op == ir.OpGlobal && v.Type.IsError && a.isFixedSentinel(v):
			c.strands = append(c.strands, strand{spot: v, passedAt: passedAt})
		case v.Op == ir.OpCall && v.Type.IsError && flow.MakesError(v.Callee) && !v.Callee.IsMethod && !a.IsSanitizer(v.Callee.Key):
			if hasWords(v) {
				c.strands = append(c.strands, strand{spot: v, passedAt: passedAt})
			}
			at.cured = at.cured || a.markIfCategorised(v) == flow.Mark
			for _, arg := range flow.Printed(v, v.Args) {
				for _, operand := range arg.Elements() {
					next(operand)
				}
			}
		case v.Op == ir.OpParam && v.Type.IsError && a.classifyParam(v) == None && len(a.DirectCallers(v.Func())) > 0:
			args, from := a.sent.Passed(at.from, v)
			for i, arg := range args {
				outer := passedAt
				if !flow.IsDispatcher(arg.Func()) {
					outer = arg
				}
				split(visit{arg, from[i], at.cured || a.isPassedWithCategory(arg)}, outer)
			}
		default:
			c.strands = append(c.strands, strand{root: a.causes.FromAs(v, flow.Formatted, at.cured), passedAt: passedAt})
		}
	}
	split(visit{err, from, cured}, nil)
	return c
}

// isFixedSentinel reports whether a package-level error always has the same text.
func (a *Analysis) isFixedSentinel(global *ir.Value) bool {
	best := a.byExposure.Best(a.causes.FromAs(global, flow.Formatted, false))
	return best != nil && (a.classes[best] == OwnWords || a.classes[best] == Categorised)
}

func (a *Analysis) isPassedWithCategory(arg *ir.Value) bool {
	return slices.ContainsFunc(arg.Uses, func(use *ir.Value) bool { return use.IsCall() && a.markIfCategorised(use) == flow.Mark })
}

func (c *Cause) originOf(s strand, by *flow.Ranking) Origin {
	if s.root == nil {
		return Origin{Class: OnTheSpot, At: s.spot}
	}
	if best := by.Best(s.root); best != nil {
		return c.analysis.originAt(best)
	}
	return Origin{}
}

// worst returns the strand that exposes most.
func (c *Cause) worst() (worst strand, origin Origin) {
	a := c.analysis
	for _, s := range c.strands {
		o := c.originOf(s, a.byExposure)
		if diff := a.exposure(o) - a.exposure(origin); diff > 0 || diff == 0 && o.At != nil && o.At.Compare(origin.At) < 0 {
			worst, origin = s, o
		}
	}
	return worst, origin
}

// Worst returns the origin that exposes most. Its class is None if the error is always nil.
func (c *Cause) Worst() Origin {
	_, origin := c.worst()
	return origin
}

// canFail reports whether the error can be other than nil.
func (c *Cause) canFail() bool { return c.Worst().Class != None }

// origins returns every origin. Unlike Worst, it costs as much as they are many.
func (c *Cause) origins() []Origin {
	var origins []Origin
	seen := flow.NodeSet{}
	for _, s := range c.strands {
		if s.root == nil {
			origins = append(origins, Origin{Class: OnTheSpot, At: s.spot})
			continue
		}
		for n := range s.root.Reached(seen) {
			if c.analysis.classes[n] != None {
				origins = append(origins, c.analysis.originAt(n))
			}
		}
	}
	return origins
}

// Nearest returns the nearest of the origins that expose most, and the values through which it comes.
func (c *Cause) Nearest() (Origin, []*ir.Value) {
	s, origin := c.worst()
	if s.root == nil || origin.Class == None {
		return origin, nil
	}
	nodes := c.analysis.byExposure.WayTo(s.root)
	way := flow.ValuesOf(nodes)
	if s.passedAt != nil {
		way = append(way, s.passedAt)
	}
	return c.analysis.originAt(nodes[0]), way
}

// ExposingCalls returns the arguments by which callers hand over errors that are unfit for the model.
func (c *Cause) ExposingCalls() []*ir.Value {
	var args []*ir.Value
	for _, s := range c.strands {
		if s.passedAt != nil && c.originOf(s, c.analysis.byExposure).exposes() {
			args = append(args, s.passedAt)
		}
	}
	slices.SortStableFunc(args, (*ir.Value).Compare)
	return slices.Compact(args)
}

// failedOperation returns an origin that stands for an operation's failure, if there is one.
// Cancellation, marshalling and complaints about the arguments do not.
func (c *Cause) failedOperation() (Origin, bool) {
	var spot Origin
	wraps := false
	for _, s := range c.strands {
		switch o := c.originOf(s, c.analysis.byEffect); {
		case o.Class == OnTheSpot:
			if !c.analysis.complainsOfArguments(o.At) {
				spot = o
			}
		case effect(o) > 1:
			return c.analysis.originAt(c.analysis.byEffect.WayTo(s.root)[0]), true
		case o.Class != None:
			wraps = true
		}
	}
	return spot, spot.At != nil && !wraps
}

package lint

import "github.com/toolvet/toolvet/internal/ir"

// Trail returns a step for each function that a value passes through between the ends of its way.
func Trail(way []*ir.Value, what string) []Step {
	var steps []Step
	for i := 1; i < len(way)-1; i++ {
		v := way[i]
		if v.Func() != way[i-1].Func() && v.Func().Label() != "" {
			steps = append(steps, Step{v.Place(), what + " passes through " + v.Func().Label()})
		}
	}
	return steps
}

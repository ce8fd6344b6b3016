package splitresults

import (
	"slices"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
)

// repair names all the appends whose messages become one with that of s. splits are those of its function.
func repair(pass *lint.Pass, s split, splits []split) finding.Repair {
	var gather finding.Gather
	var appends []*ir.Value
	switch s.kind {
	case loop:
		if s.repeatsTurn {
			return nil
		}
		gather.Loop = pass.Locate(s.round.Place())
		for _, other := range splits {
			if other.kind == loop && other.round.Loop == s.round.Loop {
				appends = append(appends, other.Written(s.round.Loop).At)
			}
		}
	case sequence:
		appends = chain(s, splits)
	default:
		return nil
	}
	slices.SortFunc(appends, (*ir.Value).Compare)
	for _, call := range slices.Compact(appends) {
		gather.Appends = append(gather.Appends, pass.Locate(call.Place()))
	}
	return gather
}

// chain returns the appends of the sequence that s is a link of.
func chain(s split, splits []split) []*ir.Value {
	appends := []*ir.Value{s.At}
	for i := 0; i < len(appends); i++ {
		for _, link := range splits {
			if link.kind != sequence || link.At != appends[i] && link.first.At != appends[i] {
				continue
			}
			for _, end := range []*ir.Value{link.first.At, link.At} {
				if !slices.Contains(appends, end) {
					appends = append(appends, end)
				}
			}
		}
	}
	return appends
}

package errorflag

import (
	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/finding"
)

var passFlagOn = finding.SetFlag{When: finding.Upstream}

func repair(u failure.Unflagged) finding.Repair {
	switch {
	case len(u.Others) > 0:
		return nil // mending one would bring out the next
	case u.Adapter:
		return passFlagOn
	case u.Path != nil:
		return finding.SetFlag{When: finding.Always}
	}
	return finding.SetFlag{When: finding.OnError}
}

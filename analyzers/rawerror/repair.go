package rawerror

import (
	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/finding"
)

func init() { Rule.UsesToolerr() }

func repair(e failure.Exposure) finding.Repair {
	if e.Handler != nil && e.Cause.MayBeForLibrary() {
		return nil
	}
	return finding.Categorise{Wording: e.Cause.Wording(e.Value)}
}

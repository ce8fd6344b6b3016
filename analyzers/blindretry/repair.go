package blindretry

import (
	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/retries"
)

func init() { Rule.UsesToolerr() }

func repair(pass *lint.Pass, r retries.Retry) finding.Repair {
	switch {
	case r.Flaw != retries.Ungated:
		return nil // what to retry, or how often, is the author's decision
	case r.Call == nil:
		return finding.Gate{}
	}
	return finding.Gate{Operation: pass.Locate(r.Call.Place())}
}

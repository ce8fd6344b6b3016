package handlererror

import (
	"github.com/toolvet/toolvet/internal/failure"
	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/lint"
)

func init() { Rule.UsesToolerr() }

func repair(pass *lint.Pass, failures *failure.Analysis, returned []failure.ReturnedFailure) finding.Repair {
	var r finding.ReturnResult
	for _, f := range returned {
		r.Errors = append(r.Errors, finding.ReturnedError{Location: pass.Locate(f.Err.Place()), Wording: failures.CauseOf(f.Err).Wording(f.Err)})
	}
	return r
}

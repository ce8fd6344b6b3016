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
		cause := failures.CauseOf(f.Err)
		if cause.MayBeForLibrary() {
			return nil
		}
		r.Errors = append(r.Errors, finding.ReturnedError{Location: pass.Locate(f.Err.Place()), Wording: cause.Wording(f.Err)})
	}
	return r
}

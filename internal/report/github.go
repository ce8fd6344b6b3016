package report

import (
	"fmt"
	"io"
	"strings"
)

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes workflow commands, which GitHub Actions shows as annotations.
func (r *Report) GitHub(w io.Writer) error {
	var out strings.Builder
	for _, f := range r.Findings {
		place := fmt.Sprintf("file=%s,line=%d,col=%d", githubProperty.Replace(r.path(f.Location)), f.Line, f.Column)
		if f.EndLine == f.Line {
			place += fmt.Sprintf(",endColumn=%d", f.EndColumn)
		}
		lines := []string{f.Message}
		for _, step := range f.Related {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", r.path(step.Location), step.Line, step.Message))
		}
		fmt.Fprintf(&out, "::%s %s,title=toolvet %s/%s::%s\n", level(f), place, f.Rule, f.Kind, githubMessage.Replace(strings.Join(lines, "\n")))
	}
	for _, problem := range r.Problems {
		fmt.Fprintf(&out, "::error title=toolvet::%s\n", githubMessage.Replace(problem))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

package report

import "io"

type jsonFinding struct {
	Rule    string     `json:"rule"`
	Kind    string     `json:"kind"`
	File    string     `json:"file"`
	Line    int        `json:"line"`
	Column  int        `json:"column"`
	Message string     `json:"message"`
	Related []jsonStep `json:"related"`
}

type jsonStep struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// JSON writes one array of findings.
func (r *Report) JSON(w io.Writer) error {
	list := make([]jsonFinding, len(r.Findings))
	for i, f := range r.Findings {
		related := make([]jsonStep, len(f.Related))
		for j, step := range f.Related {
			related[j] = jsonStep{r.path(step.Location), step.Line, step.Message}
		}
		list[i] = jsonFinding{f.Rule, f.Kind, r.path(f.Location), f.Line, f.Column, f.Message, related}
	}
	return WriteJSON(w, list)
}

package flow

import "github.com/toolvet/toolvet/internal/ir"

// Where recursive code passes large structures around, the parts that a trace asks of one value
// multiply. Once a trace has outgrown its program, further parts of such a value are
// looked for by field alone. That keeps its size linear, and it still finds what is stored in them.
const (
	smallTrace    = 20_000
	partsPerValue = 8
)

// isCrowded counts another part of v, and reports whether it is one too many.
func (t *Trace) isCrowded(v *ir.Value) bool {
	t.parts[v]++
	return t.count > smallTrace+t.size/4 && t.parts[v] > partsPerValue
}

// byField returns the state that stands for s, from the last of the project's own fields on its path.
func (t *Trace) byField(s state) state {
	field := t.push(step{}, nil)
	for p := s.path; p != nil; p = p.rest {
		if t.declared[p.owner] != nil {
			field = p
		}
	}
	s.path, s.owner, s.view = field, nil, lost
	return s
}

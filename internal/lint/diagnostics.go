package lint

import (
	"go/token"
	"os"

	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/internal/finding"
)

// reportInPackage is the Run function of a rule's analyzer.
func (r *Rule) reportInPackage(pass *analysis.Pass) (any, error) {
	at, fixes := &positions{pass: pass}, r.suggestions(pass)
	for _, f := range pass.ResultOf[flowAnalyzer].(*Outcome).Findings {
		if f.Rule != r.Name {
			continue
		}
		d := analysis.Diagnostic{Category: f.Kind, Message: f.Message, SuggestedFixes: fixes[f.Location]}
		d.Pos, d.End = at.of(f.Location)
		for _, step := range f.Related {
			related := analysis.RelatedInformation{Message: step.Message}
			related.Pos, related.End = at.of(step.Location)
			d.Related = append(d.Related, related)
		}
		if at.err != nil {
			return nil, at.err
		}
		pass.Report(d)
	}
	return nil, nil
}

// positions turns locations into a driver's positions, also in the files of other packages.
type positions struct {
	pass  *analysis.Pass
	files map[string]*token.File
	err   error
}

func (p *positions) of(at finding.Location) (pos, end token.Pos) {
	if p.files == nil {
		p.files = map[string]*token.File{}
		for _, syntax := range p.pass.Files {
			file := p.pass.Fset.File(syntax.FileStart)
			p.files[file.Name()] = file
		}
	}
	file := p.files[at.File]
	if file != nil {
		// A fresh copy of the file has no //line comments to move the finding.
		if shown := file.Position(file.Pos(at.Offset)); shown.Filename != at.File || shown.Line != at.Line {
			file = nil
		}
	}
	if file == nil {
		content, err := os.ReadFile(at.File)
		if err != nil {
			p.err = err
		}
		file = addFile(p.pass.Fset, at.File, content)
		p.files[at.File] = file
	}
	return file.Pos(at.Offset), file.Pos(at.EndOffset)
}

package lint

import (
	"golang.org/x/tools/go/analysis"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/fix"
)

const toolerrFlag = "toolerr"

// UsesToolerr gives a rule whose fixes call toolerr the flag that names that package.
func (r *Rule) UsesToolerr() {
	r.Analyzer.Flags.String(toolerrFlag, "", "offer the fixes that call the toolerr package at `IMPORTPATH`")
}

// Toolerr returns the import path that the rule's flag gives, or "".
func (r *Rule) Toolerr() string {
	if f := r.Analyzer.Flags.Lookup(toolerrFlag); f != nil {
		return f.Value.String()
	}
	return ""
}

// suggestions returns the fixes for the rule's findings in the pass's own files.
func (r *Rule) suggestions(pass *analysis.Pass) map[finding.Location][]analysis.SuggestedFix {
	byFile := map[string][]finding.Finding{}
	for _, f := range pass.ResultOf[flowAnalyzer].(*Outcome).Findings {
		if f.Rule == r.Name && f.Repair != nil {
			byFile[f.File] = append(byFile[f.File], f)
		}
	}
	pkg := fix.Package{Fset: pass.Fset, Files: pass.Files, Types: pass.Pkg, Info: pass.TypesInfo}
	suggested := map[finding.Location][]analysis.SuggestedFix{}
	for name, findings := range byFile {
		content, _ := pass.ReadFile(name) // it refuses another package's file, and then so does File
		file := pkg.File(name, content)
		if file == nil {
			continue
		}
		var fixes []*fix.Fix
		for _, f := range findings {
			fixes = append(fixes, file.Fix(f, r.Toolerr()))
		}
		for i, suggestion := range file.Suggest(fixes) {
			suggested[findings[i].Location] = suggestion
		}
	}
	return suggested
}

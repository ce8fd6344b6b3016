package main

import (
	"path/filepath"
	"testing"

	"github.com/toolvet/toolvet/internal/autofix"
	"github.com/toolvet/toolvet/internal/harness"
)

const fixConfig = `version: "2"
linters:
  default: none
  enable: [toolvet]
  settings:
    custom:
      toolvet:
        type: module
        settings:
          rawerror: {toolerr: ` + harness.Toolerr + `}
          blindretry: {toolerr: ` + harness.Toolerr + `}
          handlererror: {toolerr: ` + harness.Toolerr + `}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
`

func TestFixes(t *testing.T) {
	t.Setenv("GOLANGCI_LINT_CACHE", t.TempDir())
	dir := harness.CopyFixes(t)
	for _, file := range []autofix.Change{autofix.Toolerr(dir), {Path: filepath.Join(dir, ".golangci.yml"), After: []byte(fixConfig)}} {
		if err := file.Write(); err != nil {
			t.Fatal(err)
		}
	}
	harness.Run(t, dir, []int{1}, "custom-gcl", "run", "--fix", "--allow-parallel-runners", "./fixes/...")
	harness.VerifyFixes(t, dir, false)
}

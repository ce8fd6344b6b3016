package autofix

import (
	"go/types"
	"path/filepath"
	"slices"

	"github.com/toolvet/toolvet"
	"github.com/toolvet/toolvet/internal/fix"
	"github.com/toolvet/toolvet/internal/load"
)

// ToolerrDir is where toolerr goes in a module.
const ToolerrDir = "internal/toolerr"

// Toolerr returns the change that adds toolerr to the module in dir.
func Toolerr(dir string) Change {
	return Change{Path: filepath.Join(dir, ToolerrDir, "toolerr.go"), After: toolerrSource()}
}

func toolerrSource() []byte { return []byte(toolvet.Toolerr) }

// isToolerr tells a copy of toolerr from another package with that name.
func isToolerr(pkg *types.Package) bool {
	return pkg.Name() == "toolerr" && pkg.Scope().Lookup("JSONf") != nil
}

// A toolerrCopy is the copy of toolerr that a package's fixes import.
type toolerrCopy struct {
	path     string
	newFile  string // set if it has yet to be written
	obstacle string // set if it cannot be
}

func (p *planner) findToolerr(v *version, pkg *load.Package, rule string) toolerrCopy {
	found := toolerrCopy{path: pkg.ModulePath + "/" + ToolerrDir}
	named := p.Toolerr(rule)
	if named != "" && named != found.path {
		return toolerrCopy{path: named}
	}
	for _, path := range slices.Sorted(slices.Values(v.toolerrs[pkg.ModuleDir])) {
		if fix.CanImport(pkg.Types.Path(), path) && (named == "" || named == path) {
			return toolerrCopy{path: path}
		}
	}
	if pkg.ModulePath == "" {
		return toolerrCopy{path: "toolerr", obstacle: "it needs package toolerr, and there is no module to put that in"}
	}
	found.newFile = Toolerr(pkg.ModuleDir).Path
	if len(goFiles(filepath.Dir(found.newFile))) > 0 {
		found.obstacle = "it needs package toolerr, and " + ToolerrDir + " holds something else; name a copy with -" + rule + ".toolerr"
	}
	return found
}

package toolcode

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// isOnlyShown reports whether a home-made result is merely handed to code that reads its fields,
// such as a renderer. Where no SDK is in sight, that may be all the sending there is.
func (c *Code) isOnlyShown(r *Result, perFunc map[*ir.Func][]*Result) bool {
	if r.Library != nil || len(r.IDs) > 0 || r.At.Op != ir.OpNew || !c.seesSDK(r.At.Func().File.Package) {
		return false
	}
	handed := false
	seen := map[*ir.Value]bool{r.At: true}
	for work := []*ir.Value{r.At}; len(work) > 0; work = work[1:] {
		for _, use := range work[0].Uses {
			target := c.Target(use)
			switch {
			case use.Op == ir.OpField || use.Op == ir.OpBinary || use.Op == ir.OpStore && use.Args[0] == work[0]:
			case target == nil || len(perFunc[target]) > 0 || target.File == nil:
				return false
			default:
				handed = true
				if param := target.Params[slices.Index(use.Args, work[0])]; !seen[param] {
					seen[param] = true
					work = append(work, param)
				}
			}
		}
	}
	return handed
}

// seesSDK reports whether a package imports a listed library, directly or through the project's packages.
func (c *Code) seesSDK(pkg *ir.Package) bool {
	sees, known := c.sighted[pkg]
	if !known {
		sees = slices.ContainsFunc(pkg.Imports, func(path string) bool { return sdk.Of(path) != nil || c.Owns(path) && c.seesSDK(c.Package(path)) })
		c.sighted[pkg] = sees
	}
	return sees
}

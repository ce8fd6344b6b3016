package toolcode

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Scope says what a handler, middleware or option is given to. One module can hold several servers and programs.
type Scope struct {
	pkg *ir.Package
	// owners are the calls that make its server, or the tool that it wraps; nil if they cannot be told.
	owners []*ir.Value
}

type scopes struct {
	servers   map[*sdk.Library][]*ir.Value
	validated map[*sdk.Library][]*ir.Value // the uses of its validation option
	importers map[*ir.Package][]*ir.Package
	above     map[*ir.Package]map[*ir.Package]bool
}

func (c *Code) noteSetting(call *ir.Value, name sdk.Name) {
	switch library := name.Library; {
	case library == nil:
	case name.Is(library.Server):
		c.servers[library] = append(c.servers[library], call)
	case name.Is(library.Validation):
		c.validated[library] = append(c.validated[library], call)
	}
}

// IsConfigured reports whether all of a library's middleware and options for fn are in sight.
// One main package does not show what another puts around the code that they share.
func (c *Code) IsConfigured(library *sdk.Library, fn *ir.Func) bool {
	return c.Top == nil || len(c.servers[library]) > 0 || c.Complete() && fn.File.Package == c.Top
}

// ByServer splits a scope into one for each of its servers.
func (s Scope) ByServer() []Scope {
	if len(s.owners) < 2 {
		return []Scope{s}
	}
	scopes := make([]Scope, len(s.owners))
	for i := range scopes {
		scopes[i] = Scope{s.pkg, s.owners[i : i+1]}
	}
	return scopes
}

// Validates reports whether a library has been told to check the arguments that reach fn against their schema.
func (c *Code) Validates(library *sdk.Library, fn *ir.Func) bool {
	scope := Scope{pkg: fn.File.Package}
	if h := c.HandlerOf(fn); h != nil {
		scope = c.ScopeOf(h)
	}
	return slices.ContainsFunc(c.validated[library], func(option *ir.Value) bool { return c.Overlap(scope, c.scopeAt(option, library)) })
}

// ScopeOf returns what a handler is given to.
func (c *Code) ScopeOf(h *Handler) Scope {
	switch {
	case h.Registration == nil:
		return Scope{pkg: h.Func.File.Package}
	case h.Library.Server != "":
		return c.scopeAt(h.Registration, h.Library)
	}
	scope := Scope{pkg: h.Registration.Func().File.Package}
	if h.Registration.Op == ir.OpCall {
		if scope.owners = []*ir.Value{h.Registration}; h.Row.Rescues {
			scope.owners = c.makers(h.Registration.Args[0])
		}
	}
	return scope
}

func (c *Code) scopeAt(setting *ir.Value, library *sdk.Library) Scope {
	scope := Scope{pkg: setting.Func().File.Package}
	if setting.Op != ir.OpCall {
		return scope
	}
	if len(setting.Args) > 0 && sdk.Of(setting.Args[0].Type.Pkg) == library && setting.Args[0].Type.Kind == ir.Struct {
		scope.owners = c.makers(setting.Args[0])
		return scope
	}
	for _, server := range c.servers[library] {
		if slices.Contains(c.makers(server.Args[len(server.Args)-1]), setting) {
			scope.owners = append(scope.owners, server)
		}
	}
	return scope
}

// makers returns the calls of libraries whose results v may be, or nil if it may be anything else.
func (c *Code) makers(v *ir.Value) []*ir.Value {
	var calls []*ir.Value
	for _, end := range c.Identity.From(v).Ends() {
		switch call, _ := end.Value.Producer(); {
		case end.Value.IsNil():
		case call == nil || call.Op != ir.OpCall || sdk.Of(call.Callee.Pkg) == nil:
			return nil
		default:
			calls = append(calls, call)
		}
	}
	return calls
}

// Overlap reports whether what is given to one scope may affect the other.
func (c *Code) Overlap(a, b Scope) bool {
	if a.owners != nil && b.owners != nil {
		return slices.ContainsFunc(a.owners, func(owner *ir.Value) bool { return slices.Contains(b.owners, owner) })
	}
	return c.Meet(a.pkg, b.pkg)
}

// Meet reports whether two packages can be parts of one program: some package is, or imports, both.
func (c *Code) Meet(a, b *ir.Package) bool {
	if a == b || c.Top != nil {
		return true
	}
	aboveB := c.packagesAbove(b)
	for pkg := range c.packagesAbove(a) {
		if aboveB[pkg] {
			return true
		}
	}
	return false
}

func (c *Code) packagesAbove(pkg *ir.Package) map[*ir.Package]bool {
	if c.importers == nil {
		c.importers, c.above = map[*ir.Package][]*ir.Package{}, map[*ir.Package]map[*ir.Package]bool{}
		for _, importer := range c.Packages {
			for _, path := range importer.Imports {
				c.importers[c.Package(path)] = append(c.importers[c.Package(path)], importer)
			}
		}
	}
	if c.above[pkg] == nil {
		above := map[*ir.Package]bool{pkg: true}
		for work := []*ir.Package{pkg}; len(work) > 0; work = work[1:] {
			for _, importer := range c.importers[work[0]] {
				if !above[importer] {
					above[importer], work = true, append(work, importer)
				}
			}
		}
		c.above[pkg] = above
	}
	return c.above[pkg]
}

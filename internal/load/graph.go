package load

import (
	"errors"
	"go/ast"
	"go/types"
	"path/filepath"
	"slices"
	"sync"
)

// A node is a package in the import graph of one build.
type node struct {
	listed
	imports   map[string]*node // by resolved import path
	importers []*node
	realDir   string // set for the project's packages only
	owner     *node  // of a project package: its node in the build that checks it in full and visits it

	mu     sync.Mutex
	wanted map[string]depth // the names that importers mention

	fieldNames map[string]bool // its additions to the loader's

	files   []*ast.File
	size    int // bytes of source, if owned
	types   *types.Package
	err     error // why it cannot be checked
	missing error // a dependency's first missing import, which matters only if something reached uses it
	gaps    gaps
}

// gaps says what may be unknown in a package or in those below it.
type gaps uint8

const (
	invalidTypes     gaps = 1 << iota // from C, or from a broken package
	lostDeclarations                  // from a file that could not be read or parsed
)

// newGraph links packages that are listed after their imports. An edge that
// would close a cycle is left out.
func newGraph(packages []listed) []*node {
	nodes := make([]*node, len(packages))
	byPath := make(map[string]*node, len(packages))
	for i, pkg := range packages {
		n := &node{listed: pkg, imports: map[string]*node{}, wanted: map[string]depth{}, fieldNames: map[string]bool{}}
		for _, path := range pkg.Imports {
			if imported := byPath[path]; imported != nil {
				n.imports[path] = imported
				imported.importers = append(imported.importers, n)
			}
		}
		if n.isProject() {
			n.realDir = realPath(n.Dir)
		}
		nodes[i], byPath[pkg.ImportPath] = n, n
	}
	return nodes
}

// isProject reports whether the package is the user's own code, or was asked for by name.
func (n *node) isProject() bool {
	switch m := n.Module; {
	case n.Dir == "" || n.ImportPath == "unsafe" || n.Standard && n.ImportPath == "builtin":
		return false
	case len(n.fileNames()) == 0 && len(n.InvalidGoFiles) == 0:
		return false
	case m == nil:
		return !n.DepOnly
	case m.Dir == "": // vendored
		return false
	default:
		return !n.DepOnly || m.Main || m.Replace != nil && m.Replace.Version == ""
	}
}

func (n *node) owned() bool { return n.owner == n }

func (n *node) fileNames() []string { return slices.Concat(n.GoFiles, n.CgoFiles) }

func (n *node) filePath(name string) string { return filepath.Join(n.Dir, name) }

// resolve returns the package that an import path in n's source refers to, or nil.
func (n *node) resolve(path string) *node {
	if mapped, ok := n.ImportMap[path]; ok {
		path = mapped
	}
	return n.imports[path]
}

func (n *node) want(name string, to depth) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.wanted[name] = max(n.wanted[name], to)
}

// listError returns what go list had against the package, if anything.
func (n *node) listError() error {
	switch {
	case n.Error == nil:
		return nil
	case n.Error.Pos == "" || n.Dir == "": // a missing package's position is that of just one importer
		return errors.New(oneLine(n.Error.Err))
	default:
		return errors.New(n.Error.Pos + ": " + oneLine(n.Error.Err))
	}
}

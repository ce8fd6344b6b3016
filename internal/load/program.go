package load

import (
	"maps"
	"slices"
)

// assignPrograms numbers the programs, decides which build owns each project
// package, and returns the number of programs.
//
// Builds that share a package, as when one module replaces another by its
// directory, form one program, so that the package is visited once.
func assignPrograms(builds []*build) int {
	var programs []*program
	for _, b := range builds {
		merged := newProgram(b)
		programs = slices.DeleteFunc(programs, merged.absorb)
		programs = append(programs, merged)
	}
	for i, p := range programs {
		for _, b := range p.builds {
			b.program = i
			for _, n := range b.nodes {
				if n.realDir != "" {
					n.owner = p.owners[n.ImportPath]
				}
			}
		}
	}
	return len(programs)
}

type program struct {
	builds []*build
	owners map[string]*node // by import path
}

func newProgram(b *build) *program {
	p := &program{builds: []*build{b}, owners: map[string]*node{}}
	for _, n := range b.nodes {
		if n.realDir != "" {
			p.owners[n.ImportPath] = n
		}
	}
	return p
}

// absorb takes in another program if the two share a package, and no import
// path means different things to them.
func (p *program) absorb(other *program) bool {
	shared := map[string]*node{}
	for path, n := range p.owners {
		twin := other.owners[path]
		switch {
		case twin == nil:
		case twin.realDir != n.realDir:
			return false
		case n.DepOnly: // a package is best checked in its own module
			shared[path] = twin
		default:
			shared[path] = n
		}
	}
	if len(shared) == 0 {
		return false
	}
	maps.Copy(p.owners, other.owners)
	maps.Copy(p.owners, shared)
	p.builds = append(p.builds, other.builds...)
	return true
}

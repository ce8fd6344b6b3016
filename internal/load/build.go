package load

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/sync/errgroup"
)

// A build is one run of go list: a module, a workspace, or files outside any module.
type build struct {
	dir      string
	env      goEnv
	patterns []string
	targets  []target // those that led here
	program  int
	nodes    []*node // each after those it imports
	err      error   // why it could not be listed
}

// A planner groups targets into builds.
type planner struct {
	gocmd  *goCommand
	builds map[string]*build // by the real path of each module root; a workspace has several
}

func planBuilds(gocmd *goCommand, targets []target) ([]*build, error) {
	p := planner{gocmd, map[string]*build{}}
	for _, t := range targets {
		if err := p.add(t); err != nil {
			return nil, err
		}
	}
	var builds []*build
	for _, key := range slices.Sorted(maps.Keys(p.builds)) {
		if b := p.builds[key]; !slices.Contains(builds, b) {
			if err := b.env.checkSkew(); err != nil {
				return nil, err
			}
			builds = append(builds, b)
		}
	}
	return builds, nil
}

func (p *planner) add(t target) error {
	switch {
	case t.kind == treeTarget:
		return p.addTree(t)
	case t.kind == patternTarget && t.root == "":
		p.outsideModule("patterns in ", t.dir).add(t, t.pattern)
	case t.kind == patternTarget:
		p.module(t.root).add(t, t.pattern)
	case t.root != "" && t.escapesWildcard():
		p.module(t.root).add(t, t.dir)
	case t.root != "":
		p.module(t.root).add(t)
	case !strings.HasSuffix(t.file, "_test.go"):
		p.outsideModule("files in ", t.dir).add(t, t.file)
	}
	return nil
}

func (p *planner) addTree(t target) error {
	roots, packageDirs, err := survey(t.dir)
	if err != nil {
		return err
	}
	if t.root == "" && len(roots) == 0 {
		return fmt.Errorf("no package matched %s: there is no go.mod in, above or beneath it; outside a module, name the Go files", t.arg)
	}
	if t.root != "" && t.root != t.dir {
		if !t.escapesWildcard() {
			packageDirs = nil
		}
		p.module(t.root).add(t, packageDirs...)
	}
	for _, root := range roots {
		p.module(root).add(t)
	}
	return nil
}

func (b *build) add(t target, patterns ...string) {
	b.targets = append(b.targets, t)
	for _, pattern := range patterns {
		if !slices.Contains(b.patterns, pattern) {
			b.patterns = append(b.patterns, pattern)
		}
	}
}

func (p *planner) newBuild(key, dir string) *build {
	b := &build{dir: dir}
	b.env, b.err = p.gocmd.env(dir)
	p.builds[key] = b
	return b
}

func (p *planner) outsideModule(kind, dir string) *build {
	key := kind + realPath(dir)
	if b := p.builds[key]; b != nil {
		return b
	}
	return p.newBuild(key, dir)
}

// module returns the build of the module at root, or of the workspace that uses it.
func (p *planner) module(root string) *build {
	key := realPath(root)
	if b := p.builds[key]; b != nil {
		return b
	}
	b := p.newBuild(key, root)
	members, err := workspaceMembers(b.env.GOWORK)
	b.err = cmp.Or(b.err, err)
	if !slices.ContainsFunc(members, func(member string) bool { return realPath(member) == key }) {
		b.env.GOWORK = "" // the go command would refuse a module that the workspace leaves out
		members = []string{root}
	}
	for _, member := range members {
		pattern := filepath.Join(member, "...")
		if realPath(member) == key {
			pattern = "./..." // by its full path, a root named testdata, _x or .x would match nothing
		}
		b.patterns = append(b.patterns, pattern)
		if p.builds[realPath(member)] == nil {
			p.builds[realPath(member)] = b
		}
	}
	return b
}

func workspaceMembers(goWork string) ([]string, error) {
	if goWork == "" || goWork == "off" {
		return nil, nil
	}
	content, err := os.ReadFile(goWork)
	if err != nil {
		return nil, err
	}
	work, err := modfile.ParseWork(goWork, content, nil)
	if err != nil {
		return nil, err
	}
	members := make([]string, len(work.Use))
	for i, use := range work.Use {
		members[i] = use.Path
		if !filepath.IsAbs(use.Path) {
			members[i] = filepath.Join(filepath.Dir(goWork), use.Path)
		}
	}
	return members, nil
}

func listBuilds(gocmd *goCommand, builds []*build) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, b := range builds {
		if b.err == nil {
			group.Go(func() error {
				var packages []listed
				packages, b.err = gocmd.list(b)
				b.nodes = newGraph(packages)
				return nil
			})
		}
	}
	_ = group.Wait() // each build holds its own error
}

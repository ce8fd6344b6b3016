package load

import (
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"runtime"
	"slices"
	"sync"
)

// A loader parses and checks the packages of one build after another.
type loader struct {
	overlay map[string][]byte
	visit   func(*Package)
	cpus    chan struct{} // bounds the packages in progress, and so the memory

	progressMu  sync.Mutex
	progress    func(done, total int)
	done, total int

	// Of the current build:
	program    int
	fset       *token.FileSet
	sizes      types.Sizes
	fieldNames map[string]bool // the fields of dependencies' structs that the project may get at
}

func newLoader(cfg Config, builds []*build, visit func(*Package)) *loader {
	l := &loader{overlay: cfg.Overlay, visit: visit, progress: cfg.Progress, cpus: make(chan struct{}, runtime.GOMAXPROCS(0))}
	for _, b := range builds {
		for _, n := range b.nodes {
			if n.owned() {
				l.total++
			}
		}
	}
	return l
}

// load parses from the project down through its dependencies, which learn
// what is wanted of them, and then checks its way back up.
func (l *loader) load(b *build) {
	l.program, l.fset, l.sizes = b.program, token.NewFileSet(), types.SizesFor("gc", b.env.GOARCH)
	l.fieldNames = map[string]bool{}
	sweep(b.nodes, func(*node) []*node { return nil }, l.parseIfOwned)
	l.learnFieldNames(b.nodes)
	for again := true; again; again = l.learnFieldNames(b.nodes) {
		sweep(b.nodes, func(n *node) []*node { return n.importers }, l.parseIfWanted)
	}
	sweep(b.nodes, func(n *node) []*node { return slices.Collect(maps.Values(n.imports)) }, l.checkIfParsed)
	for _, n := range b.nodes {
		n.types = nil
	}
}

// sweep runs step on all nodes at once, except that each waits for those that come before it.
func sweep(nodes []*node, before func(*node) []*node, step func(*node)) {
	done := make(map[*node]chan struct{}, len(nodes))
	for _, n := range nodes {
		done[n] = make(chan struct{})
	}
	var wg sync.WaitGroup
	for _, n := range nodes {
		wg.Go(func() {
			defer close(done[n])
			for _, earlier := range before(n) {
				<-done[earlier]
			}
			step(n)
		})
	}
	wg.Wait()
}

// learnFieldNames gathers the names that a sweep came across, and reports whether any is new.
func (l *loader) learnFieldNames(nodes []*node) bool {
	known := len(l.fieldNames)
	for _, n := range nodes {
		maps.Copy(l.fieldNames, n.fieldNames)
		n.fieldNames = map[string]bool{}
	}
	return len(l.fieldNames) > known
}

func (l *loader) parseIfOwned(n *node) {
	if n.owned() {
		l.work(n, l.parseWhole)
	}
}

func (l *loader) parseIfWanted(n *node) {
	if !n.owned() && len(n.wanted) > 0 && n.ImportPath != "unsafe" {
		l.work(n, l.parseWanted)
	}
}

func (l *loader) checkIfParsed(n *node) {
	if len(n.files) > 0 {
		l.work(n, l.check)
		n.files = nil
	}
	if n.owned() && l.progress != nil {
		l.progressMu.Lock()
		defer l.progressMu.Unlock()
		l.done++
		l.progress(l.done, l.total)
	}
}

// work runs a step when a processor is free. A panic fails that package alone.
func (l *loader) work(n *node, step func(*node)) {
	l.cpus <- struct{}{}
	defer func() {
		<-l.cpus
		if cause := recover(); cause != nil {
			n.fail(fmt.Errorf("internal error: %v", cause))
		}
	}()
	step(n)
}

// fail records the first reason why the package cannot be checked.
func (n *node) fail(err error) {
	if n.err == nil {
		n.err = err
	}
}

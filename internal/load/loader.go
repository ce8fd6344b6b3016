package load

import (
	"fmt"
	"go/token"
	"go/types"
	"runtime"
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
	program int
	fset    *token.FileSet
	sizes   types.Sizes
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

// load makes two sweeps over the import graph. Parsing runs from importers to
// dependencies, which learn what is wanted of them; checking runs back.
func (l *loader) load(b *build) {
	l.program, l.fset, l.sizes = b.program, token.NewFileSet(), types.SizesFor("gc", b.env.GOARCH)
	var wg sync.WaitGroup
	for _, n := range b.nodes {
		wg.Go(func() {
			l.parseStep(n)
			l.checkStep(n)
		})
	}
	wg.Wait()
	for _, n := range b.nodes {
		n.types = nil
	}
}

func (l *loader) parseStep(n *node) {
	defer close(n.parsed)
	if n.owned() {
		l.work(n, l.parseWhole)
		return
	}
	for _, importer := range n.importers {
		<-importer.parsed
	}
	if len(n.wanted) > 0 && n.ImportPath != "unsafe" {
		l.work(n, l.parseWanted)
	}
}

func (l *loader) checkStep(n *node) {
	defer close(n.checked)
	if len(n.files) > 0 {
		for _, imported := range n.imports {
			<-imported.checked
		}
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

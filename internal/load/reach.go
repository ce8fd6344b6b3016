package load

import (
	"bytes"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"sync"
)

// A depth says how much of a dependency's declaration matters.
type depth uint8

const (
	_ depth = iota // not reached
	// shapeOnly is for a type that the project can hold no value of, because it lies
	// behind a field that the project never names. It comes without its methods.
	// That spares most of an SDK, whose client has a field for every service.
	shapeOnly
	// usable is for what the project can get at. A type comes with its methods.
	usable
	// whole is for what a dependency's own initialiser mentions, since that may select any field.
	whole
)

// A reach finds the declarations of a dependency that its wanted names lead to.
//
// A type comes with all its fields. An unexported method matters to importers
// only if an interface or an initialiser names it.
type reach struct {
	declarationParser
	fieldNames map[string]bool
	byName     map[string]*declaration   // the package scope
	methods    map[string][]*declaration // by the name of the receiver's type
	mentioned  map[string]bool           // unexported method names that matter
	waiting    map[string][]*declaration // unexported methods of usable types, by name
	queue      []*declaration
}

var sourceBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// parseWanted parses what importers can reach of a dependency, and passes on
// what that mentions to its own imports.
func (l *loader) parseWanted(n *node) {
	r := reach{
		declarationParser: declarationParser{node: n, fset: l.fset}, fieldNames: l.fieldNames,
		byName: map[string]*declaration{}, methods: map[string][]*declaration{},
		mentioned: map[string]bool{}, waiting: map[string][]*declaration{},
	}
	sources := sourceBuffers.Get().(*bytes.Buffer)
	defer sourceBuffers.Put(sources)
	files := l.outlineFiles(n, sources)
	for _, file := range files {
		r.index(file)
	}
	// Importers came in any order, and the first error is kept.
	for _, name := range slices.Sorted(maps.Keys(n.wanted)) {
		r.reachName(name, n.wanted[name])
	}
	for _, receiver := range slices.Sorted(maps.Keys(r.methods)) {
		// Methods declared on an alias belong to a type that does not lead to them.
		if d := r.byName[receiver]; d != nil && d.Alias {
			r.enqueue(d, whole)
		}
	}
	for len(r.queue) > 0 {
		d := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		r.follow(d)
	}
	n.files = nil
	for _, file := range files {
		if file.entered {
			n.files = append(n.files, file.syntax(n.Name))
		}
	}
}

func (r *reach) index(file *sourceFile) {
	for i := range file.decls {
		d := &file.decls[i]
		if d.Receiver != "" {
			r.methods[d.Receiver] = append(r.methods[d.Receiver], d)
			continue
		}
		for _, name := range d.Names {
			if name != "_" {
				r.byName[name] = d
			}
		}
	}
}

func (r *reach) reachName(name string, to depth) bool {
	d := r.byName[name]
	if d != nil {
		r.enqueue(d, to)
	}
	return d != nil
}

// enqueue has a declaration followed, once for each depth at most.
func (r *reach) enqueue(d *declaration, to depth) {
	if d.depth < to {
		d.depth = to
		r.queue = append(r.queue, d)
	}
}

// follow reaches all that a declaration depends on.
func (r *reach) follow(d *declaration) {
	syntax := r.parse(d)
	if syntax == nil {
		return
	}
	ast.Walk(&mentions{reach: r, imports: d.file.imports, depth: d.depth}, syntax)
	if d.Keyword != token.TYPE || d.depth == shapeOnly {
		return
	}
	for _, method := range r.methods[d.Names[0]] {
		if name := method.Names[0]; token.IsExported(name) || r.mentioned[name] {
			r.enqueue(method, d.depth)
		} else {
			r.waiting[name] = append(r.waiting[name], method)
		}
	}
}

func (r *reach) mentionMethod(name string) {
	if !token.IsExported(name) && !r.mentioned[name] {
		r.mentioned[name] = true
		for _, method := range r.waiting[name] {
			r.enqueue(method, r.byName[method.Receiver].depth)
		}
	}
}

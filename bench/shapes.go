//go:build unix

package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"text/template"
)

// A shape is a kind of generated program. Each has one fault, in faultFile, as
// far as can be from the tool result that it reaches.
type shape struct {
	name, unit string
	size       int
	packages   bool // it has a package for each unit of size
}

const faultFile = "fault.go"

var shapes = []shape{
	{"wide", "packages side by side", 600, true},
	{"chain", "packages in a chain", 600, true},
	{"function", "branches in one function", 20_000, false},
	{"interface", "implementations of one interface", 10_000, false},
	{"tools", "tools that share one helper", 10_000, false},
	{"returns", "error results in one function", 10_000, false},
	{"calls", "calls in a chain", 10_000, false},
}

//go:embed shapes.tmpl
var shapeSource string

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"next": func(i int) int { return i + 1 },
}).Parse(shapeSource))

// generate writes the module, from the templates named after the shape.
func (s shape) generate(dir string, size int) error {
	write := func(path, name string, data any) error {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		return errors.Join(templates.ExecuteTemplate(file, name, data), file.Close())
	}
	err := errors.Join(
		write("go.mod", "go.mod", nil),
		write("wire/wire.go", "wire", nil),
		write("fault/"+faultFile, "fault", nil),
		write("main.go", s.name+" main", size),
	)
	for i := 0; s.packages && i < size && err == nil; i++ {
		position := map[string]any{"N": i, "Last": i == size-1}
		err = errors.Join(
			write(fmt.Sprintf("p%d/link.go", i), s.name+" link", position),
			write(fmt.Sprintf("p%d/store.go", i), "store", position),
		)
	}
	return err
}

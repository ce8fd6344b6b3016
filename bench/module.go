//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// A module is code to measure on.
type module struct {
	dir     string
	lines   int    // without tests and nested modules
	hotFile string // relative to dir: a file of the package that most others depend on
}

func (m *module) String() string { return fmt.Sprintf("%s, %d lines", filepath.Base(m.dir), m.lines) }

// inspect fails on a module that does not load, where every tool would stop
// early. It also downloads the dependencies, so that no row pays for that.
func inspect(dir string) (*module, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if _, err := (command{dir: dir, args: []string{"go", "list", "-test", "./..."}}).run(); err != nil {
		return nil, err
	}
	listing, err := command{dir: dir, args: []string{"go", "list", "-json=ImportPath,Dir,GoFiles,Deps", "./..."}}.run()
	if err != nil {
		return nil, err
	}
	m := &module{dir: dir}
	var paths []string
	firstFile, dependents := map[string]string{}, map[string]int{}
	for decoder := json.NewDecoder(bytes.NewReader(listing.stdout)); decoder.More(); {
		var pkg struct {
			ImportPath, Dir string
			GoFiles, Deps   []string
		}
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		for _, dep := range pkg.Deps {
			dependents[dep]++
		}
		for _, name := range pkg.GoFiles {
			src, err := os.ReadFile(filepath.Join(pkg.Dir, name))
			if err != nil {
				return nil, err
			}
			m.lines += bytes.Count(src, []byte("\n"))
		}
		if len(pkg.GoFiles) > 0 {
			paths = append(paths, pkg.ImportPath)
			firstFile[pkg.ImportPath] = filepath.Join(pkg.Dir, pkg.GoFiles[0])
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no Go package in %s", dir)
	}
	hot := slices.MaxFunc(paths, func(a, b string) int { return dependents[a] - dependents[b] })
	m.hotFile, err = filepath.Rel(dir, firstFile[hot])
	return m, err
}

//go:build unix

// Bench measures toolvet and its peers in one run, and prints a Markdown table.
//
// Usage, from this directory:
//
//	go run . [-rows=ROW,...] [-runs=N] [MODULE-DIRECTORY...]
//
// It exits with status 1 if a target is missed. docs/performance.md describes the rows.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// moduleRows are measured on each module directory, in this order.
var moduleRows = []struct {
	name    string
	measure func(*bench, *module) error
}{
	{"cold", (*bench).cold},
	{"stock", (*bench).stock},
	{"edit", (*bench).edit},
	{"vettool", (*bench).vettool},
	{"memory", (*bench).memory},
}

const allRows = "cold,stock,edit,vettool,memory,scaling"

type bench struct {
	rows    []string
	peers   []string // of the cold row
	runs    int
	scratch string // holds the binaries, private caches and generated code
	missed  bool
}

func main() {
	rows := flag.String("rows", allRows, "the rows to measure")
	peers := flag.String("peers", "vet,staticcheck,golangci-lint", "the peers of the cold row; the last two must be on PATH")
	runs := flag.Int("runs", 5, "how often to run each command, cold peers aside; the median counts")
	flag.Parse()
	b := &bench{rows: strings.Split(*rows, ","), peers: strings.Split(*peers, ","), runs: *runs}
	if err := b.run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
	if b.missed {
		os.Exit(1)
	}
}

func (b *bench) run(dirs []string) (err error) {
	if err := b.validate(dirs); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "toolvet-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if err := b.buildTools(); err != nil {
		return err
	}
	fmt.Printf("%s, %s/%s, %d cores, median of %d runs\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	fmt.Println("| Code | Measure | toolvet | Compared with | Ratio | Target |\n|---|---|---|---|---|---|")
	for _, dir := range dirs {
		m, err := inspect(dir)
		if err != nil {
			return err
		}
		for _, row := range moduleRows {
			if slices.Contains(b.rows, row.name) {
				if err := row.measure(b, m); err != nil {
					return fmt.Errorf("row %s on %s: %w", row.name, dir, err)
				}
			}
		}
	}
	if slices.Contains(b.rows, "scaling") {
		return b.scaling()
	}
	return nil
}

// validate finds mistakes before minutes are spent.
func (b *bench) validate(dirs []string) error {
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	for _, row := range b.rows {
		if !slices.Contains(strings.Split(allRows, ","), row) {
			return fmt.Errorf("unknown row %q; the rows are %s", row, allRows)
		}
		if row != "scaling" && len(dirs) == 0 {
			return fmt.Errorf("row %s needs a module directory", row)
		}
	}
	for _, peer := range b.peers {
		if coldPeers[peer] == nil {
			return fmt.Errorf("unknown peer %q", peer)
		}
		if _, err := exec.LookPath(coldPeers[peer][0]); err != nil && slices.Contains(b.rows, "cold") {
			return fmt.Errorf("%w; install it, or leave it out with -peers", err)
		}
	}
	return nil
}

func (b *bench) buildTools() error {
	for _, args := range [][]string{
		{"go", "build", "-C", "..", "-o", b.scratch, "./cmd/toolvet"},
		{"go", "build", "-o", b.scratch, "./stock", "./empty"},
	} {
		if _, err := (command{args: args}).run(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) tool(name string) string { return filepath.Join(b.scratch, name) }

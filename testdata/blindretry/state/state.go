// Package state keeps a retry's count and outcome somewhere other than in plain variables.
package state

import (
	"context"
	"errors"
	"os"
)

func callTool(name string) error { return os.Remove(name) }

func countsErrors() error {
	var failures []error
	for len(failures) < 3 { // want "ungated:"
		err := callTool("a")
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

type progress struct {
	err  error
	made int
}

func inFields() {
	p := &progress{}
	for ; p.made < 3; p.made++ { // want "ungated:"
		if p.err = callTool("a"); p.err == nil {
			break
		}
	}
	q := &progress{}
	for ; q.made < 3; q.made++ {
		if q.err = callTool("a"); !os.IsTimeout(q.err) {
			break
		}
	}
}

func inContext(ctx context.Context) {
	for ctx.Err() == nil {
		if !os.IsTimeout(callTool("a")) {
			break
		}
	}
	for { // want "unbounded:"
		if !os.IsTimeout(callTool("a")) {
			break
		}
	}
}

type ToolResult struct {
	Content, Category string
	IsError           bool
}

func inCategory(runTool func() ToolResult) {
	for range 3 { // want "ungated:"
		if runTool().Category == "" {
			break
		}
	}
	for range 3 { // want "permanent: .*not_found"
		if r := runTool(); r.Category != "transient_failure" && r.Category != "not_found" {
			break
		}
	}
	for range 3 {
		if runTool().Category != "transient_failure" {
			break
		}
	}
}

type Events interface {
	Next() bool
	Current() string
}

type Pauses interface{ Next() bool }

func inIterator(events Events, pauses Pauses) {
	for pauses.Next() { // want "ungated:"
		if callTool("a") == nil {
			break
		}
	}
	for events.Next() {
		if events.Current() == "stop" && callTool("a") == nil {
			break
		}
	}
}

const attempts = 1

func once() {
	for range attempts {
		if callTool("a") == nil {
			break
		}
	}
}

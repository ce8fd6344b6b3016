//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A command is a process to measure.
type command struct {
	dir       string
	args, env []string
	findings  int           // the exit status that only means it found something
	patience  time.Duration // after which it is stopped; zero for an hour
}

// A usage is what a command and the processes that it started have cost.
type usage struct {
	cpu, wall seconds
	memory    megabytes // the peak of the largest process
	stdout    []byte
}

func (c command) run() (usage, error) {
	ctx, cancel := context.WithTimeout(context.Background(), cmp.Or(c.patience, time.Hour))
	defer cancel()
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	cmd.Dir = c.dir
	cmd.Env = append(cmd.Environ(), c.env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	start := time.Now()
	stdout, err := cmd.Output()
	wall := time.Since(start)
	state := cmd.ProcessState
	if err != nil && (state == nil || state.ExitCode() != c.findings) {
		return usage{}, fmt.Errorf("%s: %w\n%s", strings.Join(c.args, " "), cmp.Or(ctx.Err(), err), &stderr)
	}
	peak := megabytes(state.SysUsage().(*syscall.Rusage).Maxrss) / 1e6
	if runtime.GOOS != "darwin" {
		peak *= 1024 // others count in KiB
	}
	return usage{seconds((state.UserTime() + state.SystemTime()).Seconds()), seconds(wall.Seconds()), peak, stdout}, nil
}

// A trial prepares one run and returns its command.
type trial func() (command, error)

func always(c command) trial { return func() (command, error) { return c, nil } }

// medians runs the trials in turn, so that a busy moment of the machine hits
// them alike, and returns the median usage of each.
func (b *bench) medians(trials ...trial) ([]usage, error) {
	samples := make([][]usage, len(trials))
	for range b.runs {
		for i, prepare := range trials {
			c, err := prepare()
			if err != nil {
				return nil, err
			}
			u, err := c.run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], u)
		}
	}
	result := make([]usage, len(trials))
	for i, runs := range samples {
		result[i] = usage{
			cpu:    median(runs, func(u usage) seconds { return u.cpu }),
			wall:   median(runs, func(u usage) seconds { return u.wall }),
			memory: median(runs, func(u usage) megabytes { return u.memory }),
			stdout: runs[0].stdout,
		}
	}
	return result, nil
}

// warmMedians is medians after a first round that fills the build cache.
func (b *bench) warmMedians(trials ...trial) ([]usage, error) {
	if _, err := (&bench{runs: 1}).medians(trials...); err != nil {
		return nil, err
	}
	return b.medians(trials...)
}

func median[Q quantity](runs []usage, of func(usage) Q) Q {
	values := make([]Q, len(runs))
	for i, u := range runs {
		values[i] = of(u)
	}
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

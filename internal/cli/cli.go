// Package cli is the toolvet command: standalone, and as a tool of go vet.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/toolvet/toolvet/internal/report"
)

// Exit statuses.
const (
	exitClean    = 0
	exitFindings = 1
	exitTrouble  = 2 // wrong usage, or something was not checked
)

// A command returns its exit status; an error is printed and means exitTrouble.
type command func(*options) (int, error)

var subcommands = map[string]command{
	"list":    runList,
	"init":    runInit,
	"help":    runHelp,
	"version": runVersion,
}

// Main runs the command line in os.Args and returns the exit status.
func Main() int {
	if calledByVet(os.Args[1:]) {
		paceCollector(192, 100) // go vet runs many of these at once
		serveVet()
		return exitClean
	}
	paceCollector(96, 300)
	status, err := dispatch(os.Args[1:])
	if err != nil {
		warn("%v", err)
		return exitTrouble
	}
	return status
}

func dispatch(args []string) (int, error) {
	if len(args) == 1 && (args[0] == "-version" || args[0] == "--version") {
		return runVersion(new(options))
	}
	opts, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		return runHelp(new(options))
	}
	if err != nil {
		return exitTrouble, err
	}
	return opts.run(opts)
}

// warn writes to standard error, which carries everything but findings.
func warn(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i, line := range lines {
		lines[i] = report.Printable(strings.TrimSpace(line))
	}
	fmt.Fprintln(os.Stderr, "toolvet:", strings.Join(lines, "\n\t"))
}

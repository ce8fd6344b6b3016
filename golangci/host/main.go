// Host is the real golangci-lint with the toolvet plugin: what "golangci-lint custom" builds, without its git clone.
// It has a module of its own to keep its dependencies, and its binary, out of toolvet's installation.
package main

import (
	"fmt"
	"os"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/toolvet/toolvet/golangci"
)

func main() {
	// With no version, golangci-lint keys its cache by this binary, so a rebuilt plugin replays no old results.
	if err := commands.Execute(commands.BuildInfo{}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitcodes.Failure)
	}
}

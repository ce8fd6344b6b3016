// Toolvet checks Go code that gives tools to language models.
// It runs by itself or as go vet's -vettool; "toolvet help" shows how.
package main

import (
	"os"

	"github.com/toolvet/toolvet/internal/cli"
)

func main() { os.Exit(cli.Main()) }

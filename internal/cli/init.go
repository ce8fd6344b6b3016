package cli

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/toolvet/toolvet/internal/autofix"
	"github.com/toolvet/toolvet/internal/load"
	"github.com/toolvet/toolvet/internal/source"
)

// runInit writes toolerr into the module around the working directory.
func runInit(o *options) (int, error) {
	if len(o.args) > 0 {
		return exitTrouble, errors.New("init takes no arguments")
	}
	module := load.EnclosingModule(o.dir)
	if module == "" {
		return exitTrouble, errors.New("init needs a module, and there is no go.mod in this directory or above it")
	}
	change := autofix.Toolerr(module)
	name := source.Rel(o.dir, change.Path)
	switch err := change.Write(); {
	case errors.Is(err, fs.ErrExist):
		warn("%s already exists, and was left as it is", name)
	case err != nil:
		return exitTrouble, fmt.Errorf("%s was not written: %w", name, err)
	default:
		warn("wrote %s", name)
	}
	return exitClean, nil
}

package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

// options is a parsed command line.
type options struct {
	run           command
	dir           string   // the working directory
	args          []string // what is neither a flag nor the subcommand
	rules         []*lint.Rule
	format        string
	baseline      string
	writeBaseline string
	tags          []string
	exclude       globs
	onlyFiles     bool
	fix, diff     bool
}

// define adds the command's own flags, which help lists.
func (o *options) define(flags *flag.FlagSet) {
	flags.StringVar(&o.format, "format", "text", "print findings in this `FORMAT`: text, json, sarif or github")
	flags.BoolVar(&o.fix, "fix", false, "apply the fixes, then print the findings that remain")
	flags.BoolVar(&o.diff, "diff", false, "with -fix, print a patch and change nothing")
	flags.Func("baseline", "report only the findings that `FILE` does not list", fileFlag(&o.baseline))
	flags.Func("write-baseline", "list the current findings in `FILE` instead of reporting them", fileFlag(&o.writeBaseline))
	flags.Func("tags", "build `TAGS`, separated by commas", func(list string) error {
		o.tags = strings.Fields(strings.ReplaceAll(list, ",", " "))
		return nil
	})
	flags.Func("exclude", "report nothing in files or directories that match `GLOB`; may be repeated", o.exclude.add)
	flags.BoolVar(&o.onlyFiles, "only-files", false, "let a file argument stand for itself, not for its whole package")
}

// fileFlag refuses a package argument, which a forgotten file name would take and -write-baseline overwrite.
func fileFlag(path *string) func(string) error {
	return func(value string) error {
		if value == "" || strings.HasSuffix(value, ".go") || strings.HasSuffix(value, "...") || strings.HasPrefix(value, "-") {
			return errors.New("want a file name such as toolvet-baseline.json")
		}
		*path = value
		return nil
	}
}

func parseOptions(args []string) (*options, error) {
	o := new(options)
	flags := flag.NewFlagSet("toolvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	o.define(flags)
	choice := ruleflags.Define(flags)

	// Package flag stops at the first argument, but flags may follow a subcommand or a pattern.
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, fmt.Errorf("%w; see 'toolvet help'", err)
		}
		rest := flags.Args()
		if parsed := len(args) - len(rest); len(rest) == 0 || parsed > 0 && args[parsed-1] == "--" {
			o.args = append(o.args, rest...)
			break
		}
		o.args, args = append(o.args, rest[0]), rest[1:]
	}
	o.rules = choice.Rules()
	o.run = runCheck
	if len(o.args) > 0 && subcommands[o.args[0]] != nil {
		o.run, o.args = subcommands[o.args[0]], o.args[1:]
		if o.fix || o.baseline != "" || o.writeBaseline != "" {
			return nil, errors.New("-fix, -baseline and -write-baseline cannot be used with a subcommand")
		}
	} else if o.fix {
		o.run = runFix
	}

	var err error
	if o.dir, err = os.Getwd(); err != nil {
		return nil, err
	}
	return o, o.validate()
}

func (o *options) validate() error {
	switch {
	case formats[o.format] == nil:
		return fmt.Errorf("unknown format %q; want text, json, sarif or github", o.format)
	case o.baseline != "" && o.writeBaseline != "":
		return errors.New("-baseline and -write-baseline cannot be used together")
	case o.diff && !o.fix:
		return errors.New("-diff needs -fix")
	case o.diff && o.format != "text":
		return errors.New("-diff prints a patch, so it takes no -format")
	case o.fix && o.writeBaseline != "":
		return errors.New("-fix and -write-baseline cannot be used together")
	case o.onlyFiles && (len(o.args) == 0 || slices.ContainsFunc(o.args, notGoFile)):
		return errors.New("-only-files takes .go files as arguments, and nothing else")
	case len(o.rules) == 0:
		return errors.New("every rule is switched off")
	}
	return nil
}

func notGoFile(arg string) bool { return !strings.HasSuffix(arg, ".go") }

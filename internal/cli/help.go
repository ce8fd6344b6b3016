package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/report"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

const usage = `toolvet checks Go code that gives tools to language models.

Usage:
  toolvet [flags] [patterns | directories | files]	check them; by default, every module beneath this directory
  toolvet list [flags] [the same]	show the tool code that was recognised
  toolvet init	write package toolerr, which the fixes call, into this module
  toolvet help [RULE]	explain a rule and its flags
  toolvet version	print the version
`

const closingHelp = `
-RULE runs only the rules so named, and -RULE=false all but those.
To silence one finding: //toolvet:ignore RULE REASON

Exit status: 0 clean, 1 findings, 2 wrong usage or code that could not be checked.
`

func runHelp(o *options) (int, error) {
	var page strings.Builder
	columns := tabwriter.NewWriter(&page, 0, 0, 2, ' ', 0)
	switch {
	case len(o.args) == 0, len(o.args) == 1 && slices.Contains([]string{"list", "init", "help", "version"}, o.args[0]):
		writeUsage(columns)
	case len(o.args) == 1:
		rule := ruleflags.Find(analyzers.Rules, o.args[0])
		if rule == nil {
			return exitTrouble, fmt.Errorf("no rule %q; the rules are %s", o.args[0], strings.Join(ruleflags.Names(), ", "))
		}
		page.WriteString(rule.Doc)
	default:
		return exitTrouble, errors.New("help takes one rule")
	}
	if err := columns.Flush(); err != nil {
		return exitTrouble, err
	}
	_, err := fmt.Print(page.String())
	return exitClean, err
}

func writeUsage(w io.Writer) {
	fmt.Fprint(w, usage, "\nFlags:\n")
	var flags flag.FlagSet
	new(options).define(&flags)
	ruleflags.DefineStrict(&flags)
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "  -%s\t%s\n", strings.TrimSuffix(f.Name+"="+value, "="), text)
	})
	fmt.Fprint(w, "\nRules:\n")
	for _, rule := range analyzers.Rules {
		fmt.Fprintf(w, "  %s\t%s\n", rule.Name, report.FirstSentence(rule.Summary()))
	}
	fmt.Fprint(w, closingHelp)
}

func runVersion(o *options) (int, error) {
	if len(o.args) > 0 {
		return exitTrouble, errors.New("version takes no arguments")
	}
	_, err := fmt.Printf("toolvet %s built with %s for %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return exitClean, err
}

// version is the tag or commit that the go command stamped into the binary.
func version() string {
	var stamped string
	if info, ok := debug.ReadBuildInfo(); ok {
		stamped = info.Main.Version
	}
	return cmp.Or(stamped, "(devel)")
}

// Package ruleflags gives every host the same flags for choosing and configuring rules.
package ruleflags

import (
	"flag"
	"maps"
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/lint"
)

// A Choice holds the rules that were switched on or off by name.
type Choice map[string]bool

// Define adds -strict, -RULE and -RULE.FLAG to flags. The Choice fills as they are set.
func Define(flags *flag.FlagSet) Choice {
	DefineStrict(flags)
	choice := Choice{}
	for _, rule := range analyzers.Rules {
		flags.BoolFunc(rule.Name, rule.Summary(), func(value string) (err error) {
			choice[rule.Name], err = strconv.ParseBool(value)
			return err
		})
		rule.Analyzer.Flags.VisitAll(func(f *flag.Flag) { flags.Var(f.Value, rule.Name+"."+f.Name, f.Usage) })
	}
	return choice
}

// DefineStrict adds -strict, which stands for every -RULE.strict.
func DefineStrict(flags *flag.FlagSet) {
	flags.BoolFunc("strict", "also report the strict kinds of every rule", func(value string) error {
		for _, rule := range analyzers.Rules {
			if err := rule.Analyzer.Flags.Set("strict", value); err != nil {
				return err
			}
		}
		return nil
	})
}

// Rules returns the rules to run. As in go vet, switching any on leaves only those.
func (c Choice) Rules() []*lint.Rule {
	only := slices.Contains(slices.Collect(maps.Values(c)), true)
	return slices.DeleteFunc(slices.Clone(analyzers.Rules), func(rule *lint.Rule) bool {
		on, named := c[rule.Name]
		return !on && (named || only)
	})
}

// Reports tells whether rule, as its flags now stand, reports findings of this kind.
func Reports(rule *lint.Rule, kind string) bool {
	return !slices.Contains(rule.Kinds, lint.Kind{Name: kind, Strict: true}) ||
		rule.Analyzer.Flags.Lookup("strict").Value.String() == "true"
}

// Find returns the rule of that name in rules, or nil.
func Find(rules []*lint.Rule, name string) *lint.Rule {
	for _, rule := range rules {
		if rule.Name == name {
			return rule
		}
	}
	return nil
}

// Names lists every rule.
func Names() []string {
	names := make([]string, len(analyzers.Rules))
	for i, rule := range analyzers.Rules {
		names[i] = rule.Name
	}
	return names
}

package golangci

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/golangci/plugin-module-register/register"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

// configure maps settings onto the command's flags, and returns the rules to run:
//
//	strict: true                   -strict
//	enable: [RULE]                 -RULE
//	disable: [RULE]                -RULE=false
//	RULE: {FLAG: VALUE or LIST}    -RULE.FLAG=VALUE,VALUE
func configure(raw any) ([]*lint.Rule, error) {
	settings, err := register.DecodeSettings[map[string]any](raw)
	if err != nil {
		return nil, err
	}
	var flags flag.FlagSet
	choice := ruleflags.Define(&flags)

	// Disabling overrides enabling, and a rule's own strict the general one.
	keys := slices.Concat([]string{"strict", "enable", "disable"}, ruleflags.Names())
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("unknown setting %q; the settings are %s", key, strings.Join(keys, ", "))
		}
	}
	for _, key := range keys {
		value := settings[key]
		switch {
		case value == nil:
		case key == "strict":
			err = set(&flags, key, value)
		case key == "enable", key == "disable":
			err = switchRules(&flags, key, value)
		default:
			err = setRuleFlags(&flags, ruleflags.Find(analyzers.Rules, key), value)
		}
		if err != nil {
			return nil, err
		}
	}
	rules := choice.Rules()
	if len(rules) == 0 {
		return nil, errors.New("every rule is disabled")
	}
	return rules, nil
}

func switchRules(flags *flag.FlagSet, key string, names any) error {
	for _, name := range words(names) {
		if ruleflags.Find(analyzers.Rules, name) == nil {
			return fmt.Errorf("%s: unknown rule %q; the rules are %s", key, name, strings.Join(ruleflags.Names(), ", "))
		}
		if err := flags.Set(name, strconv.FormatBool(key == "enable")); err != nil {
			return err
		}
	}
	return nil
}

func setRuleFlags(flags *flag.FlagSet, rule *lint.Rule, value any) error {
	var known []string
	rule.Analyzer.Flags.VisitAll(func(f *flag.Flag) { known = append(known, f.Name) })
	values, ok := value.(map[string]any)
	if !ok {
		return fmt.Errorf("%s takes a map of its flags (%s); to switch a rule, list it under enable or disable", rule.Name, strings.Join(known, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown setting \"%s.%s\"; %[1]s takes %[3]s", rule.Name, name, strings.Join(known, ", "))
		}
		if err := set(flags, rule.Name+"."+name, values[name]); err != nil {
			return err
		}
	}
	return nil
}

func set(flags *flag.FlagSet, name string, value any) error {
	if _, isMap := value.(map[string]any); isMap {
		return fmt.Errorf("%s takes a value or a list, not a map", name)
	}
	text := strings.Join(words(value), ",")
	if err := flags.Set(name, text); err != nil {
		return fmt.Errorf("invalid value %q for %s: %w", text, name, err)
	}
	return nil
}

// words spells a YAML list, or a single value as a list of one.
func words(value any) []string {
	switch value := value.(type) {
	case nil:
		return nil
	case []any:
		var list []string
		for _, item := range value {
			list = append(list, fmt.Sprint(item))
		}
		return list
	}
	return []string{fmt.Sprint(value)}
}

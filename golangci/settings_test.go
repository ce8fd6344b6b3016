package golangci

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/golangci/plugin-module-register/register"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

// enabled returns the names of the analyzers that the plugin builds from settings in JSON.
func enabled(t *testing.T, settings string) ([]string, error) {
	t.Helper()
	var raw any
	if err := json.Unmarshal([]byte(settings), &raw); err != nil {
		t.Fatal(err)
	}
	newPlugin, err := register.GetPlugin("toolvet")
	if err != nil {
		t.Fatal(err)
	}
	p, err := newPlugin(raw)
	if err != nil {
		return nil, err
	}
	built, err := p.BuildAnalyzers()
	var names []string
	for _, a := range built {
		names = append(names, a.Name)
	}
	return names, err
}

func TestChoosingRules(t *testing.T) {
	all := ruleflags.Names()
	for settings, want := range map[string][]string{
		`null`:                            all,
		`{"enable": [], "disable": null}`: all,
		`{"disable": ["` + all[0] + `"]}`: all[1:],
		`{"enable": "anydefault"}`:        {"anydefault"},
		`{"enable": ["rawerror", "anydefault"], "disable": ["anydefault"]}`: {"rawerror"},
	} {
		if got, err := enabled(t, settings); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", settings, got, err, want)
		}
	}
}

func TestSettingFlags(t *testing.T) {
	_, err := enabled(t, `{"strict": true, "anydefault": {"strict": false}, "blindretry": {"all": true}, "rawerror": {"sinks": ["example.com/a.F", "example.com/b.G"]}}`)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"rawerror.strict":   "true",
		"anydefault.strict": "false",
		"blindretry.all":    "true",
		"rawerror.sinks":    "example.com/a.F,example.com/b.G",
	} {
		rule, flag, _ := strings.Cut(name, ".")
		if got := ruleflags.Find(analyzers.Rules, rule).Analyzer.Flags.Lookup(flag).Value.String(); got != want {
			t.Errorf("-%s is %s, want %s", name, got, want)
		}
	}
}

func TestMistakenSettings(t *testing.T) {
	everyRule, _ := json.Marshal(ruleflags.Names())
	for settings, want := range map[string]string{
		`{"strikt": true}`:                       `unknown setting "strikt"; the settings are strict, enable, disable, rawerror`,
		`{"strict": "very"}`:                     `invalid value "very" for strict`,
		`{"enable": ["rawerrors"]}`:              `enable: unknown rule "rawerrors"`,
		`{"disable": ["strict"]}`:                `disable: unknown rule "strict"`,
		`{"rawerror": false}`:                    `list it under enable or disable`,
		`{"rawerror": {"sink": []}}`:             `unknown setting "rawerror.sink"`,
		`{"rawerror": {"sinks": {"a": 1}}}`:      `rawerror.sinks takes a value or a list`,
		`{"disable": ` + string(everyRule) + `}`: `every rule is disabled`,
	} {
		if _, err := enabled(t, settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", settings, err, want)
		}
	}
}

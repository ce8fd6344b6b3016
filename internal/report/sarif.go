package report

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/toolvet/toolvet/internal/baseline"
	"github.com/toolvet/toolvet/internal/finding"
)

// An object is a piece of a SARIF log, which is only ever written; a test holds the whole against the schema.
type object = map[string]any

// SARIF writes a SARIF 2.1.0 log.
func (r *Report) SARIF(w io.Writer) error {
	rules := []object{}
	for _, rule := range r.Rules {
		rules = append(rules, object{
			"id":               rule.Name,
			"shortDescription": object{"text": FirstSentence(rule.Summary)},
			"fullDescription":  object{"text": rule.Summary},
			"help":             object{"text": rule.Doc, "markdown": rule.Doc},
		})
	}
	results := []object{}
	occurrences := map[baseline.Key]int{}
	for _, f := range r.Findings {
		key := baseline.KeyOf(f, r.Dir, &r.files)
		occurrences[key]++
		results = append(results, r.sarifResult(f, fingerprint(key, occurrences[key])))
	}
	notifications := []object{}
	for _, problem := range r.Problems {
		notifications = append(notifications, object{"level": "error", "message": sarifMessage(problem)})
	}
	return WriteJSON(w, object{
		"$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "toolvet", "version": r.Version, "rules": rules}},
			"invocations": []object{{"executionSuccessful": len(r.Problems) == 0, "toolExecutionNotifications": notifications}},
			"columnKind":  "utf16CodeUnits",
			"results":     results,
		}},
	})
}

func (r *Report) sarifResult(f finding.Finding, fingerprint string) object {
	result := object{
		"ruleId":              f.Rule,
		"ruleIndex":           slices.IndexFunc(r.Rules, func(rule Rule) bool { return rule.Name == f.Rule }),
		"level":               level(f),
		"message":             sarifMessage(f.Message),
		"locations":           []object{{"physicalLocation": r.sarifLocation(f.Location)}},
		"partialFingerprints": object{"toolvet/v1": fingerprint},
		"properties":          object{"kind": f.Kind},
	}
	if len(f.Related) == 0 {
		return result
	}
	var related, flow []object
	for i, step := range f.Related {
		place, message := r.sarifLocation(step.Location), sarifMessage(step.Message)
		related = append(related, object{"id": i + 1, "physicalLocation": place, "message": message})
		flow = append(flow, object{"location": object{"physicalLocation": place, "message": message}})
	}
	// Viewers expect a flow to end at its result.
	flow = append(flow, object{"location": object{"physicalLocation": r.sarifLocation(f.Location), "message": sarifMessage(f.Message)}})
	result["relatedLocations"] = related
	result["codeFlows"] = []object{{"threadFlows": []object{{"locations": flow}}}}
	return result
}

func (r *Report) sarifLocation(loc finding.Location) object {
	region := object{"startLine": loc.Line, "startColumn": r.utf16Column(loc.File, loc.Offset)}
	if loc.EndOffset > loc.Offset {
		region["endLine"], region["endColumn"] = loc.EndLine, r.utf16Column(loc.File, loc.EndOffset)
	}
	uri := url.URL{Path: r.path(loc)}
	return object{"artifactLocation": object{"uri": uri.String(), "uriBaseId": "%SRCROOT%"}, "region": region}
}

func (r *Report) utf16Column(file string, offset int) int {
	before := r.files.Line(finding.Location{File: file, Offset: offset}).Before
	return len(utf16.Encode([]rune(before))) + 1
}

// fingerprint outlives the same edits as a baseline entry.
func fingerprint(key baseline.Key, occurrence int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", key.File, key.Function, key.Rule, key.Kind, key.Code))
	return fmt.Sprintf("%x:%d", sum[:16], occurrence)
}

var (
	sarifPlaceholder = regexp.MustCompile(`\{\d+\}`)
	sarifBraces      = strings.NewReplacer("{", "{{", "}", "}}")
	sarifBrackets    = strings.NewReplacer("[", `\[`, "]", `\]`)
)

// sarifMessage escapes code that a viewer would take for a placeholder or a link.
// Other braces and brackets stay, since many viewers show the escapes.
func sarifMessage(text string) object {
	if sarifPlaceholder.MatchString(text) {
		text = sarifBraces.Replace(text)
	}
	if strings.Contains(text, "](") {
		text = sarifBrackets.Replace(text)
	}
	return object{"text": text}
}

// FirstSentence shortens a summary to fit a title.
func FirstSentence(text string) string {
	if first, _, ok := strings.Cut(text, ". "); ok {
		return first + "."
	}
	return text
}

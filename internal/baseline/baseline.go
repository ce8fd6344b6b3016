// Package baseline records the findings that a project accepts for now, so that only new ones are reported.
package baseline

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/source"
)

// A Key identifies a finding without its position or message, which change while the fault stays.
type Key struct {
	File     string `json:"file"`
	Function string `json:"function,omitempty"`
	Rule     string `json:"rule"`
	Kind     string `json:"kind"`
	Code     string `json:"code"`
}

// KeyOf returns f's key, with its file relative to dir.
func KeyOf(f finding.Finding, dir string, files *source.Files) Key {
	return Key{File: source.Rel(dir, f.File), Function: f.Function, Rule: f.Rule, Kind: f.Kind, Code: files.Code(f.Location)}
}

func compareKeys(a, b Key) int {
	return cmp.Or(
		cmp.Compare(a.File, b.File),
		cmp.Compare(a.Function, b.Function),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Kind, b.Kind),
		cmp.Compare(a.Code, b.Code),
	)
}

// An Entry accepts up to Count findings with one key.
type Entry struct {
	Key
	Count int `json:"count"`
}

func (e Entry) String() string {
	s := e.File
	if e.Function != "" {
		s += ", " + e.Function
	}
	s += fmt.Sprintf(": %s (%s/%s)", e.Code, e.Rule, e.Kind)
	if e.Count > 1 {
		s += fmt.Sprintf(", %d times", e.Count)
	}
	return s
}

// A Baseline is a set of accepted findings.
type Baseline struct {
	dir    string // of its file, so that it means the same from any working directory
	counts map[Key]int
}

// Filter returns the findings that b does not accept, and the entries, or parts of their counts, that no finding used.
func (b *Baseline) Filter(findings []finding.Finding) (fresh []finding.Finding, unused []Entry) {
	var files source.Files
	left := maps.Clone(b.counts)
	for _, f := range findings {
		if key := KeyOf(f, b.dir, &files); left[key] > 0 {
			left[key]--
		} else {
			fresh = append(fresh, f)
		}
	}
	return fresh, entries(left)
}

// Path returns the absolute path of e's file.
func (b *Baseline) Path(e Entry) string {
	return filepath.Join(b.dir, filepath.FromSlash(e.File))
}

func entries(counts map[Key]int) []Entry {
	list := []Entry{}
	for _, key := range slices.SortedFunc(maps.Keys(counts), compareKeys) {
		if counts[key] > 0 {
			list = append(list, Entry{key, counts[key]})
		}
	}
	return list
}

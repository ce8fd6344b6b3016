package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"github.com/toolvet/toolvet/internal/finding"
)

// Text writes one line per finding.
func (r *Report) Text(w io.Writer) error {
	var out strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&out, "%s: %s (%s)\n", r.position(f.Location), Printable(f.Message), f.Rule)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (r *Report) position(loc finding.Location) string {
	return fmt.Sprintf("%s:%d:%d", Printable(r.path(loc)), loc.Line, loc.Column)
}

// These honour NO_COLOR and TERM=dumb.
var (
	bold    = color.New(color.Bold)
	faint   = color.New(color.Faint)
	certain = color.New(color.Bold, color.FgRed)
	likely  = color.New(color.Bold, color.FgYellow)
)

const (
	maxSteps   = 8   // a shared helper can have hundreds of callers
	maxContext = 100 // runes shown of each part of a source line
)

// Terminal writes each finding with its source line and related places, then a count by rule.
func (r *Report) Terminal(w io.Writer) error {
	var out strings.Builder
	for _, f := range r.Findings {
		accent := likely
		if f.Certain {
			accent = certain
		}
		fmt.Fprintf(&out, "%s %s %s\n", bold.Sprint(r.position(f.Location)+":"), Printable(f.Message), accent.Sprint("("+f.Rule+")"))
		r.excerpt(&out, f.Location, accent)
		for _, step := range f.Related[:min(len(f.Related), maxSteps)] {
			fmt.Fprintf(&out, "      %s %s\n", faint.Sprint("→ "+r.position(step.Location)+":"), Printable(step.Message))
		}
		if more := len(f.Related) - maxSteps; more > 0 {
			fmt.Fprintf(&out, "      %s\n", faint.Sprintf("→ and %d more, listed by -format=json", more))
		}
		out.WriteByte('\n')
	}
	r.tally(&out)
	_, err := io.WriteString(w, out.String())
	return err
}

func (r *Report) excerpt(out *strings.Builder, loc finding.Location, accent *color.Color) {
	line := r.files.Line(loc)
	if line.Marked+line.After == "" {
		return
	}
	visible := func(s string) []rune { return []rune(Printable(strings.ReplaceAll(s, "\t", " "))) }
	before, marked, after := tail(visible(strings.TrimLeft(line.Before, " \t"))), head(visible(line.Marked)), head(visible(line.After))
	number := fmt.Sprintf("%5d", loc.Line)
	fmt.Fprintf(out, "%s %s%s%s\n", faint.Sprint(number+" │"), before, accent.Sprint(marked), after)
	fmt.Fprintf(out, "%s %s%s\n", faint.Sprint(strings.Repeat(" ", len(number))+" │"),
		strings.Repeat(" ", uniseg.StringWidth(before)), accent.Sprint(strings.Repeat("^", max(uniseg.StringWidth(marked), 1))))
}

func head(text []rune) string {
	if len(text) > maxContext {
		return string(text[:maxContext]) + "…"
	}
	return string(text)
}

func tail(text []rune) string {
	if len(text) > maxContext {
		return "…" + string(text[len(text)-maxContext:])
	}
	return string(text)
}

func (r *Report) tally(out *strings.Builder) {
	if len(r.Findings) == 0 {
		return
	}
	counts := map[string]int{}
	for _, f := range r.Findings {
		counts[f.Rule]++
	}
	rules := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	parts := make([]string, len(rules))
	for i, rule := range rules {
		parts[i] = fmt.Sprintf("%d %s", counts[rule], rule)
	}
	fmt.Fprintf(out, "%s %s\n", bold.Sprint(Count(len(r.Findings), "finding")+":"), strings.Join(parts, ", "))
	fmt.Fprintln(out, faint.Sprintf("For the reasons and remedies, run: toolvet help %s", rules[0]))
}

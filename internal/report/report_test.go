package report

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fatih/color"
	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/toolvet/toolvet/internal/finding"
)

const code = "package agent\r\n\r\nfunc run() {\r\n\trow, err := load()\r\n\tsend(\"界😀\", err.Error())\r\n\tuse(args[0](1))\r\n}\r\n"

// sample reports on src, which holds code, in a file whose name each format must escape.
func sample(t *testing.T, src string) *Report {
	t.Helper()
	dir := t.TempDir()
	name := filepath.Join(dir, "é 100%,a.go")
	if err := os.WriteFile(name, []byte(src), 0o600); err != nil {
		t.Fatal(err)
	}
	at := func(text string) finding.Location {
		offset := strings.Index(src, text)
		line, column := strings.Count(src[:offset], "\n")+1, offset-strings.LastIndex(src[:offset], "\n")
		return finding.Location{
			File: name, Offset: offset, EndOffset: offset + len(text),
			Line: line, Column: column, EndLine: line, EndColumn: column + len(text),
		}
	}
	return &Report{
		Dir: dir, Version: "v1.2.3",
		Rules: []Rule{{"rawerror", "Raw text. It leaks.", "# rawerror"}, {"uncheckedargs", "Trusted.", "# uncheckedargs"}},
		Findings: []finding.Finding{
			{
				Rule: "rawerror", Kind: "leak", Function: "run", Location: at("err.Error()"), Message: "err is <raw>",
				Related: []finding.Step{{Location: at("load()"), Message: "it starts here"}, {Location: at("send"), Message: "it is sent"}},
			},
			{Rule: "uncheckedargs", Kind: "assertion", Certain: true, Function: "run", Location: at("args[0](1)"), Message: "args[0](1) {0} 5%\n::x\x1b"},
		},
	}
}

func render(t *testing.T, format func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := format(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestText(t *testing.T) {
	expect(t, render(t, sample(t, code).Text), `é 100%,a.go:5:18: err is <raw> (rawerror)
é 100%,a.go:6:6: args[0](1) {0} 5%\n::x\x1b (uncheckedargs)
`)
}

func TestTerminal(t *testing.T) {
	color.NoColor = true
	expect(t, render(t, sample(t, code).Terminal), `é 100%,a.go:5:18: err is <raw> (rawerror)
    5 │ send("界😀", err.Error())
      │              ^^^^^^^^^^^
      → é 100%,a.go:4:14: it starts here
      → é 100%,a.go:5:2: it is sent

é 100%,a.go:6:6: args[0](1) {0} 5%\n::x\x1b (uncheckedargs)
    6 │ use(args[0](1))
      │     ^^^^^^^^^^

2 findings: 1 rawerror, 1 uncheckedargs
For the reasons and remedies, run: toolvet help rawerror
`)
}

func TestJSON(t *testing.T) {
	var got bytes.Buffer
	if err := json.Compact(&got, []byte(render(t, sample(t, code).JSON))); err != nil {
		t.Fatal(err)
	}
	expect(t, got.String(), `[{"rule":"rawerror","kind":"leak","file":"é 100%,a.go","line":5,"column":18,"message":"err is <raw>",`+
		`"related":[{"file":"é 100%,a.go","line":4,"message":"it starts here"},{"file":"é 100%,a.go","line":5,"message":"it is sent"}]},`+
		`{"rule":"uncheckedargs","kind":"assertion","file":"é 100%,a.go","line":6,"column":6,"message":"args[0](1) {0} 5%\n::x\u001b","related":[]}]`)
	expect(t, render(t, new(Report).JSON), "[]\n")
}

func TestGitHub(t *testing.T) {
	r := sample(t, code)
	r.Problems = []string{"a\nb"}
	expect(t, render(t, r.GitHub),
		"::warning file=é 100%25%2Ca.go,line=5,col=18,endColumn=29,title=toolvet rawerror/leak::"+
			"err is <raw>%0Aé 100%25,a.go:4: it starts here%0Aé 100%25,a.go:5: it is sent\n"+
			"::error file=é 100%25%2Ca.go,line=6,col=6,endColumn=16,title=toolvet uncheckedargs/assertion::args[0](1) {0} 5%25%0A::x\x1b\n"+
			"::error title=toolvet::a%0Ab\n")
}

func parseSARIF(t *testing.T, r *Report) *sarif.Run {
	t.Helper()
	log, err := sarif.FromString(render(t, r.SARIF))
	if err != nil {
		t.Fatal(err)
	}
	return log.Runs[0]
}

func TestSARIF(t *testing.T) {
	run := parseSARIF(t, sample(t, code))
	leak, assertion := run.Results[0], run.Results[1]
	expect(t, leak.Level+" "+assertion.Level, "warning error")
	expect(t, *run.Tool.Driver.Rules[assertion.RuleIndex].Help.Markdown, "# uncheckedargs")
	expect(t, *assertion.Message.Text, "args\\[0\\](1) {{0}} 5%\n::x\x1b")
	place := leak.Locations[0].PhysicalLocation
	expect(t, *place.ArtifactLocation.URI, "%C3%A9%20100%25,a.go")
	if start, end := *place.Region.StartColumn, *place.Region.EndColumn; start != 14 || end != 25 {
		t.Errorf("columns %d to %d, want 14 to 25 in UTF-16", start, end)
	}
	var flow []string
	for _, step := range leak.CodeFlows[0].ThreadFlows[0].Locations {
		flow = append(flow, *step.Location.Message.Text)
	}
	expect(t, strings.Join(flow, "; "), "it starts here; it is sent; err is <raw>")
}

func TestSARIFFingerprints(t *testing.T) {
	of := func(r *Report, i int) string { return parseSARIF(t, r).Results[i].PartialFingerprints["toolvet/v1"] }
	r := sample(t, code)
	expect(t, of(sample(t, "// moved\n\n"+strings.ReplaceAll(code, ", ", ",\n")), 0), of(r, 0))
	r.Findings = append(r.Findings, r.Findings[0])
	if a, b, c := of(r, 0), of(r, 1), of(r, 2); a == b || a == c || b == c {
		t.Errorf("fingerprints repeat: %s %s %s", a, b, c)
	}
}

package baseline

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/finding"
)

// check writes dir/agent/loop.go and reports each err that is an argument.
func check(t *testing.T, dir, body string) []finding.Finding {
	t.Helper()
	src := "package agent\n\nfunc run() {\n" + body + "\n}\n"
	name := filepath.Join(dir, "agent", "loop.go")
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(src), 0o600); err != nil {
		t.Fatal(err)
	}
	var findings []finding.Finding
	for _, at := range regexp.MustCompile(`\berr\b`).FindAllStringIndex(src, -1) {
		line := strings.Count(src[:at[0]], "\n") + 1
		findings = append(findings, finding.Finding{
			Rule: "rawerror", Kind: "leak", Function: "run",
			Location: finding.Location{File: name, Offset: at[0], EndOffset: at[1], Line: line},
		})
	}
	return findings
}

const accepted = `send("b<", err)` + "\n" + `send("a", err)` + "\n" + `send("a", err)`

func written(t *testing.T) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	path = filepath.Join(dir, "baseline.json")
	if err := Write(path, check(t, dir, accepted)); err != nil {
		t.Fatal(err)
	}
	return dir, path
}

const wantFile = `{
  "version": 1,
  "findings": [
    {
      "file": "agent/loop.go",
      "function": "run",
      "rule": "rawerror",
      "kind": "leak",
      "code": "send(\"a\", err)",
      "count": 2
    },
    {
      "file": "agent/loop.go",
      "function": "run",
      "rule": "rawerror",
      "kind": "leak",
      "code": "send(\"b<\", err)",
      "count": 1
    }
  ]
}
`

func TestWrite(t *testing.T) {
	_, path := written(t)
	if got, _ := os.ReadFile(path); string(got) != wantFile {
		t.Errorf("got\n%s\nwant\n%s", got, wantFile)
	}
}

func TestFilter(t *testing.T) {
	for name, test := range map[string]struct {
		body      string
		freshLine int
		unused    string
	}{
		"unchanged":             {body: accepted},
		"moved and reformatted": {body: "\n\nsend(\"a\",err); log()\r\nsend(\n\"a\", // why\nerr,\n)\nsend(\"b<\", err)"},
		"one more of the same":  {body: accepted + "\nsend(\"a\", err)", freshLine: 7},
		"another before them":   {body: "send(\"c\", err)\n" + accepted, freshLine: 4},
		"two mended":            {body: `send("b<", err)`, unused: `agent/loop.go, run: send("a", err) (rawerror/leak), 2 times`},
	} {
		t.Run(name, func(t *testing.T) {
			dir, path := written(t)
			b, err := Read(path)
			if err != nil {
				t.Fatal(err)
			}
			fresh, unused := b.Filter(check(t, dir, test.body))
			if len(fresh) != min(test.freshLine, 1) || len(fresh) == 1 && fresh[0].Line != test.freshLine {
				t.Errorf("fresh findings: %v, want line %d", fresh, test.freshLine)
			}
			var names string
			for _, e := range unused {
				names += e.String()
			}
			if names != test.unused {
				t.Errorf("unused entries: %s, want %s", names, test.unused)
			}
		})
	}
}

var refused = map[string]string{
	"":                                 "line 1: unexpected end",
	wantFile[:60]:                      "line 5: unexpected end",
	wantFile + wantFile:                "line 22: invalid character",
	"{\n<<<<<<< HEAD\n":                "line 2: invalid character '<'",
	`[{"rule": "rawerror"}]`:           "line 1: unexpected array",
	`{"findings": []}`:                 `no format "version"`,
	`{"version": 1}`:                   `no "findings"`,
	`{"version": 2, "findings": {}}`:   "version 2, but this toolvet reads only version 1",
	`{"version": 1, "finding": []}`:    `unknown field "finding"`,
	`{"version": 1, "findings": [{}]}`: `entry 1 lacks`,
	strings.Replace(wantFile, `"count": 1`, `"count": -1`, 1): `entry 2 needs a "count"`,
}

func TestRefused(t *testing.T) {
	for data, want := range refused {
		if _, err := decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("decode(%q) = %v, want %q", data, err, want)
		}
	}
}

func TestTooLarge(t *testing.T) {
	_, path := written(t)
	if err := os.Truncate(path, maxBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("got %v, want the limit", err)
	}
}

func TestSavedOnWindows(t *testing.T) {
	want, _ := decode([]byte(wantFile))
	got, err := decode([]byte("\uFEFF" + strings.ReplaceAll(wantFile, "\n", "\r\n")))
	if err != nil || len(got) != 2 || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

// FuzzDecode checks that whatever is accepted survives being written and read again.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(wantFile))
	for data := range refused {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		counts, err := decode(data)
		if err != nil {
			return
		}
		data, err = encode(counts)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := decode(data); err != nil || !maps.Equal(again, counts) {
			t.Errorf("%v became %v, %v", counts, again, err)
		}
	})
}

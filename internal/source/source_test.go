package source_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/source"
)

// marked writes src to a file and returns the range that « and » enclose.
func marked(t *testing.T, src string) finding.Location {
	t.Helper()
	before, rest, _ := strings.Cut(src, "«")
	operand, after, _ := strings.Cut(rest, "»")
	name := filepath.Join(t.TempDir(), "a.go")
	if err := os.WriteFile(name, []byte(before+operand+after), 0o600); err != nil {
		t.Fatal(err)
	}
	return finding.Location{File: name, Offset: len(before), EndOffset: len(before + operand)}
}

func TestCode(t *testing.T) {
	for want, bodies := range map[string][]string{
		`fmt.Sprintf("list: %v", err)`: {
			`return result(fmt.Sprintf("list: %v", «err»))`,
			"x := result(fmt.\r\nSprintf(\r\n\"list: %v\", // why\r\n«err»,\r\n))",
		},
		`result(id, err.Error(), true)`: {`return result( id,«err.Error()» , /* failed */ true )`},
		`ToolChoice: "required"`:        {`r := Request{Model: "m", ToolChoice: «"required"»}`},
		`for i := 0; i < 3; i++`: {
			"«for i:=0;i<3;i++ { call() }»",
			"«for» i := 0; i < 3; i++ {\nlog()\ncall()\n}",
		},
		`name := args["name"].(string)`:    {`name := «args["name"].(string)»`},
		`err := retry.Do(func() error`:     {"err := «retry.Do(func() error { return call() })»"},
		`//toolvet:ignore rawerror why so`: {"x() «//toolvet:ignore   rawerror why so»\r\n"},
	} {
		for _, body := range bodies {
			var files source.Files
			if got := files.Code(marked(t, "package p\nfunc f() {\n"+body+"\n}\n")); got != want {
				t.Errorf("Code of %q\n got %s\nwant %s", body, got, want)
			}
		}
	}
}

func TestLine(t *testing.T) {
	for src, want := range map[string]source.Line{
		"a\r\n\tb(«é», c)\r\nd":  {"\tb(", "é", ", c)"},
		"a\n«for {\r\n}»\n":      {"", "for {", ""},
		"\uFEFFpackage «p» // x": {"package ", "p", " // x"},
	} {
		var files source.Files
		if got := files.Line(marked(t, src)); got != want {
			t.Errorf("Line of %q = %q, want %q", src, got, want)
		}
	}
}

func TestVanishedFile(t *testing.T) {
	var files source.Files
	loc := finding.Location{File: filepath.Join(t.TempDir(), "gone.go"), Offset: 5, EndOffset: 9}
	if line, code := files.Line(loc), files.Code(loc); line != (source.Line{}) || code != "" {
		t.Errorf("got %q and %q, want nothing", line, code)
	}
}

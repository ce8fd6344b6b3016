package words

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "",
		"callMCPTool":           "call mcp tool",
		"call_mcp_tool":         "call mcp tool",
		"HTTP 404: Not Found.":  "http 404 not found",
		"reading %[1]q: %+v":    "reading",
		"100%":                  "100",
		"couldn't, can’t":       "couldnt cant",
		"the user's 'tag' name": "the user s tag name",
		"Ошибка чтения":         "ошибка чтения",
	} {
		if got := strings.Join(Split(text), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestPhrases(t *testing.T) {
	phrases := List("not found,\n\tdenied")
	expect(t, phrases.In, []string{"ErrNotFound", "user not found.", "denied"}, []string{"", "not", "found not", "not founded", "undenied"})
	expect(t, phrases.Begins, []string{"notFoundError", "Denied: no"}, []string{"ErrNotFound"})
}

func expect(t *testing.T, judge func(string) bool, yes, no []string) {
	t.Helper()
	for _, text := range yes {
		if !judge(text) {
			t.Errorf("%q is rejected", text)
		}
	}
	for _, text := range no {
		if judge(text) {
			t.Errorf("%q is accepted", text)
		}
	}
}

package rawerror

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
)

type block = anthropic.ContentBlockParamUnion

func bare(id, name string) block {
	data, err := os.ReadFile(name)
	if err != nil {
		return anthropic.NewToolResultBlock(id, err.Error(), true) // stays beside the line
	}
	return anthropic.NewToolResultBlock(id, string(data), false)
}

func worded(id, name string) block {
	if err := os.Mkdir(name, 0o700); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("cannot create %q: %v", name, err), true)
	}
	if err := os.Chmod(name, 0o755); err != nil {
		return anthropic.NewToolResultBlock(id, "not 100% shared: "+name+": "+err.Error(), true)
	}
	if err := os.Remove(name); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("Error: %s", err.Error()), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func inTheMiddle(id, name string) block {
	if err := os.Remove(name); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("%v\nwhile removing %s", err, name), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func twoOnALine(id, a, b string) block {
	first, second := os.Remove(a), os.Remove(b)
	if first != nil && second != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("%v, then %v", first, second), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func commented(id, name string) block {
	if err := os.Remove(name); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf(
			"cannot remove %s: %v",
			name, // as the model spelt it
			err,
		), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func builder(id string, names []string) block {
	var report strings.Builder
	for _, name := range names {
		if err := os.Remove(name); err != nil {
			fmt.Fprintf(&report, "%s: %v\n", name, err)
		}
	}
	return anthropic.NewToolResultBlock(id, report.String(), report.Len() > 0)
}

func handWrittenJSON(id, name string) block {
	if err := os.Remove(name); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf(`{"error": "cannot remove %s: %v"}`, name, err), true)
	}
	if err := os.Remove(name + ".tmp"); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf(`{"ok": false, "why": %q}`, err.Error()), true)
	}
	if err := os.Remove(name + ".bak"); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf(`{"error": "%s"}`, err), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func arguments(call anthropic.ToolUseBlock) block {
	var args struct{ City string }
	if err := json.Unmarshal(call.Input, &args); err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true)
	}
	return anthropic.NewToolResultBlock(call.ID, args.City, false)
}

// A reply that does not decode is no fault of the model's arguments.
func upstream(id string, resp *http.Response) block {
	var forecast struct{ Summary string }
	if err := json.NewDecoder(resp.Body).Decode(&forecast); err != nil {
		return anthropic.NewToolResultBlock(id, "reading the forecast: "+err.Error(), true)
	}
	return anthropic.NewToolResultBlock(id, forecast.Summary, false)
}

func exitStatus(id string) block {
	if err := exec.Command("make").Run(); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("make: %v", err), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

var booked = map[string]bool{}

func book(room string) error {
	if booked[room] {
		return errors.New("that room is taken")
	}
	booked[room] = true
	fmt.Fprintln(os.Stderr, "booked", room)
	return nil
}

func ownWords(id, room string) block {
	if err := book(room); err != nil {
		return anthropic.NewToolResultBlock(id, err.Error(), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func archive(name string) error {
	if strings.HasSuffix(name, ".old") {
		return errors.New("already archived")
	}
	return os.Rename(name, name+".old")
}

func mixedWords(id, name string) block {
	if err := archive(name); err != nil {
		return anthropic.NewToolResultBlock(id, err.Error(), true)
	}
	return anthropic.NewToolResultBlock(id, "done", false)
}

func recovered(id string, run func() string) (result block) {
	defer func() {
		if r := recover(); r != nil {
			result = anthropic.NewToolResultBlock(id, fmt.Sprintf("panic: %v\n%s", r, debug.Stack()), true)
		}
	}()
	return anthropic.NewToolResultBlock(id, run(), false)
}

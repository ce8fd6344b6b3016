package fields

import (
	"log"
	"log/slog"
	"os"
	"time"

	"github.com/anthropics/anthropic-sdk-go"
)

type report struct {
	Text   string
	Failed bool
}

func Overwritten(id, path string) anthropic.ContentBlockParamUnion {
	var r report
	if err := os.Remove(path); err != nil {
		r.Text, r.Failed = err.Error(), true
	}
	log.Printf("%+v", r)
	if r.Failed {
		r.Text = "permission_denied: the file stays"
	} else {
		r.Text = "removed"
	}
	return anthropic.NewToolResultBlock(id, r.Text, r.Failed)
}

func cleaned(err error) *report {
	r := &report{Text: err.Error(), Failed: true}
	slog.Error("removing", "cause", r.Text)
	r.Text = "permission_denied: the file stays"
	return r
}

func OverwrittenByHelper(id, path string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, cleaned(os.Remove(path)).Text, true)
}

func OverwrittenInPlainStruct(id, path string) anthropic.ContentBlockParamUnion {
	h := header{Summary: os.Remove(path).Error()}
	log.Print(h.Summary)
	h.Summary = "permission_denied: the file stays"
	return anthropic.NewToolResultBlock(id, h.Summary, true)
}

func SometimesOverwritten(id, path string) anthropic.ContentBlockParamUnion {
	err := os.Remove(path)
	r := report{Text: err.Error()} // want "leak:"
	if os.IsNotExist(err) {
		r.Text = "not_found: no such file"
	}
	return anthropic.NewToolResultBlock(id, r.Text, true)
}

func SentFirst(id, path string) anthropic.ContentBlockParamUnion {
	r := report{Text: os.Remove(path).Error()} // want "leak:"
	block := anthropic.NewToolResultBlock(id, r.Text, true)
	r.Text = ""
	return block
}

func CopiedFirst(id, path string) anthropic.ContentBlockParamUnion {
	r := report{Text: os.Remove(path).Error()} // want "leak:"
	kept := r
	r.Text = "permission_denied: the file stays"
	log.Print(r)
	return anthropic.NewToolResultBlock(id, kept.Text, true)
}

func Extended(id, path string) anthropic.ContentBlockParamUnion {
	r := report{Text: os.Remove(path).Error()} // want "leak:"
	r.Text = "cannot remove: " + r.Text
	return anthropic.NewToolResultBlock(id, r.Text, true)
}

type Monitor struct{ state string }

// Watch overwrites the text, but State can read it first.
func (m *Monitor) Watch(path string) {
	m.state = os.Remove(path).Error() // want "leak:"
	time.Sleep(time.Minute)
	m.state = "idle"
}

func (m *Monitor) State(id string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, m.state, false)
}

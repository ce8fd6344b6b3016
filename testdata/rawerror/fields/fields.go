// Package fields keeps the fields of a struct apart.
package fields

import (
	"fmt"
	"log"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

type outcome struct {
	ForModel, ForScreen string
	Failed              bool
}

func (o outcome) block(id string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, o.ForModel, o.Failed)
}

func truncate(path string) outcome {
	if err := os.Truncate(path, 0); err != nil {
		return outcome{
			ForModel:  err.Error(), // want "leak:"
			ForScreen: err.Error(),
			Failed:    true,
		}
	}
	return outcome{ForModel: "emptied"}
}

func protect(path string) outcome {
	if err := os.Chmod(path, 0o400); err != nil {
		return outcome{ForModel: "permission_denied: " + path, ForScreen: err.Error(), Failed: true}
	}
	return outcome{ForModel: "protected"}
}

func Answer(id, name, path string) anthropic.ContentBlockParamUnion {
	o := protect(path)
	if name == "truncate" {
		o = truncate(path)
	}
	fmt.Println(o.ForScreen)
	return o.block(id)
}

type Watcher struct {
	lastProblem string
	lastTrace   string
	lastErr     error
}

func (w *Watcher) Poll(path string) {
	if _, err := os.Stat(path); err != nil {
		w.lastProblem = err.Error() // want "leak:"
		w.lastTrace = fmt.Sprintf("%+v", err)
		w.lastErr = err
	}
}

func (w *Watcher) Status(id string) anthropic.ContentBlockParamUnion {
	log.Print(w.lastTrace)
	return anthropic.NewToolResultBlock(id, w.lastProblem, false)
}

func (w *Watcher) Why(id string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, fmt.Sprint(w.lastErr), false) // want `leak: .*os\.Stat`
}

type header struct{ Summary string }

type page struct {
	header
	Footer struct{ Debug string }
}

func Embedded(id, path string) anthropic.ContentBlockParamUnion {
	var p page
	if _, err := os.Stat(path); err != nil {
		p.Summary = err.Error() // want "leak:"
		p.Footer.Debug = err.Error()
	}
	log.Print(p.Footer.Debug)
	return anthropic.NewToolResultBlock(id, p.header.Summary, false)
}

type label struct{ text string }

func TwoValuesOfOneType(id, path string) anthropic.ContentBlockParamUnion {
	if _, err := os.Stat(path); err != nil {
		private, public := label{err.Error()}, label{"not_found: " + path}
		log.Print(private.text)
		return anthropic.NewToolResultBlock(id, public.text, true)
	}
	return anthropic.NewToolResultBlock(id, "present", false)
}

var startupProblem, startupTrace string

var warmUp = func() {
	if _, err := os.Stat("index.db"); err != nil {
		startupProblem = err.Error() // want "leak:"
		startupTrace = err.Error()
	}
}

func Health(id string) anthropic.ContentBlockParamUnion {
	warmUp()
	log.Print(startupTrace)
	return anthropic.NewToolResultBlock(id, startupProblem, false)
}

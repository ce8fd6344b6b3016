// Package wellformed holds directives that work, and comments that only resemble one.
package wellformed

import (
	"os"
	"path/filepath"

	"github.com/openai/openai-go/v3"
)

func Ignores(id, path string) (results []openai.ChatCompletionMessageParamUnion) {
	err := os.Remove(path)
	results = append(results, openai.ToolMessage(err.Error(), id)) //toolvet:ignore rawerror the model chose the path
	// toolvet:ignore rawerror the model chose the path // and may see it
	results = append(results, openai.ToolMessage(err.Error(), id))
	//Toolvet:Ignore RAWERROR the model chose the path
	results = append(results, openai.ToolMessage(err.Error(), id))
	//toolvet:ignore rawerror see https://example.com/decisions/7
	return append(results, openai.ToolMessage(err.Error(), id))
}

//toolvet:any extraction has no answer in prose
func Forced() openai.ChatCompletionToolChoiceOptionUnionParam {
	return openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("required")}
}

//toolvet:sink
func Observe(text string) {}

//toolvet:sink body // the subject is for routing
func Publish(subject, body string) {}

type Step struct {
	//toolvet:sink
	Observation string
	Hint        string //toolvet:sink
}

//toolvet:sanitizer
func Scrub(err error) string { return filepath.Base(err.Error()) }

//toolvet:sanitizer
type Vetted struct{ Message string }

func (v *Vetted) Error() string { return v.Message }

// Prose may mention toolvet: nothing follows from it, nor from a quoted //toolvet:ignore in mid-sentence.
func Prose() string {
	//nolint:toolvet
	//othertool:ignore rawerror
	return `
//toolvet:ignore
`
}

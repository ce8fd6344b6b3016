package members

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

type outcome struct {
	id, text string
	failed   bool
}

func remove(id, path string) outcome {
	if os.Remove(path) != nil {
		return outcome{id, "not_found: no such file", true}
	}
	return outcome{id, "removed", false}
}

func toBlock(o outcome) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(o.id, o.text, false) // want "lost:"
}

func Remove(id, path string) anthropic.ContentBlockParamUnion { return toBlock(remove(id, path)) }

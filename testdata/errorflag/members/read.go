package members

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

type Read struct{}

func (Read) Call(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return "Error: cannot read " + path
	}
	return string(data)
}

func (Read) Present(id, output string) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, output, false) // want "unset:"
}

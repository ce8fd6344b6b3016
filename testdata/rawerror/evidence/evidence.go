// Package evidence is clean whatever its tests do with it.
package evidence

import (
	"errors"
	"os"
)

type ToolResult struct{ Content string }

func Describe(path string) string {
	if _, err := os.Stat(path); err != nil {
		return err.Error()
	}
	return "present"
}

func refuse(err error) ToolResult { return ToolResult{Content: err.Error()} }

func Greet(name string) ToolResult {
	if name == "" {
		return refuse(errors.New("name is required"))
	}
	return ToolResult{Content: "hello " + name}
}

// Package ignored shows how far an ignore directive reaches.
package ignored

import (
	"fmt"
	"log"
	"os"
)

type ToolResult struct{ Content string }

func Lines(path string) (results []ToolResult) {
	err := os.Remove(path)
	results = append(results, ToolResult{err.Error()}) //toolvet:ignore rawerror the model chose the path
	results = append(results, ToolResult{err.Error()}) // want "leak:"

	//toolvet:ignore rawerror the model chose the path
	results = append(results, ToolResult{err.Error()})
	results = append(results, ToolResult{err.Error()}) // want "leak:"

	// toolvet:ignore errorflag,rawerror the model chose the path
	results = append(results, ToolResult{err.Error()})

	//TOOLVET:Ignore RawError the model chose the path
	return append(results, ToolResult{err.Error()})
}

func Statement(path string) ToolResult {
	//toolvet:ignore rawerror the model chose the path
	if err := os.Chmod(path, 0o600); err != nil {
		log.Print(err)
		return ToolResult{err.Error()}
	}
	if err := os.Remove(path); err != nil {
		return ToolResult{err.Error()} // want "leak:"
	}
	return ToolResult{"removed"}
}

// Declaration is a debugging tool.
//
//toolvet:ignore rawerror showing raw errors is this tool's purpose
func Declaration(path string) func() ToolResult {
	return func() ToolResult {
		return ToolResult{fmt.Sprint(os.Remove(path))}
	}
}

func WithoutEffect(path string) (results []ToolResult) {
	err := os.Remove(path)
	//toolvet:ignore rawerror
	results = append(results, ToolResult{err.Error()}) // want "leak:"
	//toolvet:ignore blindretry another rule
	results = append(results, ToolResult{err.Error()}) // want "leak:"
	//toolvet:ignore rawerrors a misspelt rule
	results = append(results, ToolResult{err.Error()}) // want "leak:"
	//toolvet:any another verb
	results = append(results, ToolResult{err.Error()}) // want "leak:"
	//toolvet:ignore rawerror // a comment is no reason
	return append(results, ToolResult{err.Error()}) // want "leak:"
}

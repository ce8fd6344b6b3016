// Package unused holds ignore directives that outlived their findings.
package unused

import (
	"fmt"
	"os"
)

type ToolResult struct{ Content string }

func Mended(path string) ToolResult {
	if os.Remove(path) != nil {
		//toolvet:ignore rawerror the model chose the path // want "unused:"
		return ToolResult{"not_found: " + path}
	}
	return ToolResult{"removed"}
}

func WrongRule(path string) ToolResult {
	return ToolResult{fmt.Sprint(os.Remove(path))} //toolvet:ignore blindretry the model chose the path // want "unused:"
}

func WrongLine(path string) ToolResult {
	err := os.Remove(path) //toolvet:ignore rawerror the model chose the path // want "unused:"
	return ToolResult{fmt.Sprint(err)}
}

//toolvet:ignore rawerror this was a debugging tool // want "unused:"
func WholeFunction() ToolResult { return ToolResult{"pong"} }

func remove(path string) string {
	return fmt.Sprint(os.Remove(path)) //toolvet:ignore rawerror the model chose the path
}

func StillNeeded(path string) ToolResult { return ToolResult{remove(path)} }

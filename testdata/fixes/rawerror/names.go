package rawerror

import "fmt"
import "os"

import sdk "github.com/anthropics/anthropic-sdk-go"

func takenName(id, name string) sdk.ContentBlockParamUnion {
	if toolerr := os.Remove(name); toolerr != nil {
		return sdk.NewToolResultBlock(id, fmt.Sprint(toolerr), true)
	}
	if err := os.Remove(name + ".bak"); err != nil {
		return sdk.NewToolResultBlock(id, fmt.Sprintf("backup: %v", err), true)
	}
	return sdk.NewToolResultBlock(id, "done", false)
}

package narrowed

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

type (
	AssigningTool interface{ Call(input string) error }
	LapsingTool   interface{ Invoke(input string) error }
	assigner      struct{}
)

func (assigner) Call(path string) (err error) {
	if path == "" {
		err = &refusal{"invalid_input"}
	}
	for range 2 {
		if os.Remove(path) != nil {
			err = errNotFound
		}
	}
	return err
}

func (assigner) Invoke(path string) error {
	err := os.Remove(path)
	if os.IsNotExist(err) {
		err = errNotFound
	}
	return err
}

// DispatchMerged runs tools that choose their error on one branch and return it on another.
func DispatchMerged(call anthropic.ToolUseBlock, tidy AssigningTool, lapsing LapsingTool) anthropic.ContentBlockParamUnion {
	if err := tidy.Call(string(call.Input)); err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true)
	}
	if err := lapsing.Invoke(string(call.Input)); err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true) // want "leak:"
	}
	return anthropic.NewToolResultBlock(call.ID, "removed", false)
}

// Package libraries builds a result on each library: first with raw text, then without.
package libraries

import (
	"context"
	"errors"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/toolrunner"
	v2 "github.com/anthropics/anthropic-sdk-go/v2"
	community "github.com/liushuangls/go-anthropic/v2"
)

const denied = "permission_denied: that file is read-only"

type fileArgs struct {
	Path string `json:"path"`
}

func Claude(id, path string) []any {
	err := os.Remove(path)
	return []any{
		anthropic.NewToolResultBlock(id, err.Error(), true), // want "leak:"
		anthropic.NewToolResultBlock(id, denied, true),
		anthropic.NewBetaToolResultBlock(id, err.Error(), true), // want "leak:"
		anthropic.NewBetaTextBlock(err.Error()),
		v2.NewToolResultBlock(id, err.Error(), true), // want "leak:"
		v2.NewTextBlock(err.Error()),
		anthropic.ToolResultBlockParam{
			ToolUseID: id,
			IsError:   anthropic.Bool(true),
			Content: []anthropic.ToolResultBlockParamContentUnion{
				{OfText: &anthropic.TextBlockParam{Text: err.Error()}}, // want "leak:"
			},
		},
		anthropic.TextBlockParam{Text: err.Error()},
		community.NewToolResultsMessage(id, err.Error(), true), // want "leak:"
		community.NewUserTextMessage(err.Error()),
		community.NewToolResultMessageContent(id, err.Error(), true), // want "leak:"
		community.NewToolResultMessageContent(id, denied, true),
	}
}

func Runner() (anthropic.BetaTool, error) {
	type output = anthropic.BetaToolResultBlockParamContentUnion
	return toolrunner.NewBetaToolFromJSONSchema("remove", "Removes a file.", func(_ context.Context, in fileArgs) (output, error) {
		if in.Path == "" {
			return output{}, errors.New("path is required")
		}
		if err := os.Remove(in.Path); err != nil {
			return output{}, err // want "leak: err from os.Remove is returned to anthropic-sdk-go"
		}
		return output{OfText: &anthropic.BetaTextBlockParam{Text: "removed"}}, nil
	})
}

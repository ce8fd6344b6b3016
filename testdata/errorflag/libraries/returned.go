package libraries

import (
	"context"
	"errors"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/toolrunner"
	metoro "github.com/metoro-io/mcp-golang"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// These libraries set the flag when the handler returns an error.

type target struct{ Path string }

func runner() (anthropic.BetaTool, error) {
	type content = anthropic.BetaToolResultBlockParamContentUnion
	return toolrunner.NewBetaToolFromJSONSchema("remove", "", func(_ context.Context, in target) (content, error) {
		if _, err := os.Stat(in.Path); err != nil {
			return content{}, errors.New("not_found: no such file")
		}
		if err := os.Remove(in.Path); err != nil {
			return content{OfText: &anthropic.BetaTextBlockParam{Text: "cannot remove it"}}, nil // want "unset: .* return it as an error"
		}
		return content{OfText: &anthropic.BetaTextBlockParam{Text: "removed"}}, nil
	})
}

func viaMetoro(s *metoro.Server) error {
	return s.RegisterTool("remove", "", func(in target) (*metoro.ToolResponse, error) {
		if _, err := os.Stat(in.Path); err != nil {
			return nil, errors.New("not_found: no such file")
		}
		if err := os.Remove(in.Path); err != nil {
			return metoro.NewToolResponse(metoro.NewTextContent("cannot remove it")), nil // want "unset: .* return it as an error"
		}
		return metoro.NewToolResponse(metoro.NewTextContent("removed")), nil
	})
}

type outcome struct {
	Removed bool
	Error   string
}

func typed(s *mcp.Server) {
	mcp.AddTool(s, &mcp.Tool{Name: "remove"}, func(_ context.Context, _ *mcp.CallToolRequest, in target) (*mcp.CallToolResult, outcome, error) {
		if _, err := os.Stat(in.Path); err != nil {
			return &mcp.CallToolResult{IsError: true}, outcome{Error: "cannot find it"}, nil
		}
		if _, err := os.Readlink(in.Path); err != nil {
			return nil, outcome{Removed: false}, nil
		}
		if err := os.Remove(in.Path); err != nil {
			return nil, outcome{Error: "cannot remove it"}, nil // want "unset: .* return it as an error"
		}
		return nil, outcome{Removed: true}, nil
	})
}

// Package narrowed sends an error only once it knows it for its own.
package narrowed

import (
	"context"
	"errors"
	"log"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type Code string

type refusal struct{ Why Code }

func (r *refusal) Error() string { return string(r.Why) }

var errNotFound = errors.New("no such order")

func remove(path string) error {
	switch path {
	case "":
		return &refusal{"invalid_input"}
	case "-":
		return errNotFound
	}
	return os.Remove(path)
}

func isMissing(err error) bool { return errors.Is(err, errNotFound) }

func Tested(id, path string) anthropic.ContentBlockParamUnion {
	err := remove(path)
	if _, ok := err.(*refusal); ok {
		return anthropic.NewToolResultBlock(id, err.Error(), true)
	}
	if isMissing(err) {
		return anthropic.NewToolResultBlock(id, err.Error(), true)
	}
	return anthropic.NewToolResultBlock(id, err.Error(), true) // want "leak:"
}

func Replaced(id, path string) anthropic.ContentBlockParamUnion {
	err := remove(path)
	if !errors.Is(err, errNotFound) {
		err = errors.New("transient_failure: try later")
	}
	return anthropic.NewToolResultBlock(id, err.Error(), true)
}

func convert(err error) error {
	if err == nil {
		return nil
	}
	log.Print(err)
	return &refusal{"transient_failure"}
}

func Deferred(s *mcp.Server) {
	mcp.AddTool(s, &mcp.Tool{Name: "remove"}, func(_ context.Context, _ *mcp.CallToolRequest, in struct{ Path string }) (_ *mcp.CallToolResult, _ any, err error) {
		defer func() { err = convert(err) }()
		return nil, nil, os.Remove(in.Path)
	})
}

type (
	TidyTool interface{ Run(input string) error }
	RawTool  interface{ Execute(input string) error }
	remover  struct{}
)

func (remover) Run(path string) error     { return convert(os.Remove(path)) }
func (remover) Execute(path string) error { return os.Remove(path) }

func Dispatch(call anthropic.ToolUseBlock, tidy TidyTool, raw RawTool) anthropic.ContentBlockParamUnion {
	if err := tidy.Run(string(call.Input)); err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true)
	}
	if err := raw.Execute(string(call.Input)); err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true) // want "leak:"
	}
	return anthropic.NewToolResultBlock(call.ID, "removed", false)
}

// Package errortypes returns errors of its own types from handlers whose library sends their text.
package errortypes

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type input struct{ Path string }

type Category string

const (
	NotFound Category = "not_found"
	Denied   Category = "permission_denied"
)

type hiding struct {
	Category Category
	Message  string
	cause    error
}

func (e *hiding) Error() string { return string(e.Category) + ": " + e.Message }
func (e *hiding) Unwrap() error { return e.cause }

func hidesCause(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
	if err := os.Remove(in.Path); err != nil {
		return nil, nil, &hiding{Category: NotFound, Message: "no such file", cause: err}
	}
	return nil, nil, nil
}

func remove(path string) error {
	if err := os.Remove(path); err != nil {
		return &hiding{Denied, "the file is protected", err}
	}
	return nil
}

func fromOperation(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
	if err := remove(in.Path); err != nil {
		return nil, nil, fmt.Errorf("removing %s: %w", in.Path, err)
	}
	return nil, nil, nil
}

type showing struct {
	Category Category
	Cause    error
}

func (e showing) Error() string {
	return fmt.Sprintf("%s: %v", e.Category, e.Cause) // want "leak:"
}

func showsCause(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
	if err := os.Chmod(in.Path, 0o600); err != nil {
		return nil, nil, showing{Denied, err}
	}
	if err := os.Remove(in.Path); err != nil {
		return nil, nil, showing{NotFound, err}
	}
	return nil, nil, nil
}

type copying struct {
	Category Category
	Message  string
}

func (e *copying) Error() string { return string(e.Category) + ": " + e.Message }

func copiesText(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
	if in.Path == "/" {
		return nil, nil, &copying{Denied, "the root stays"}
	}
	if err := os.Remove(in.Path); err != nil {
		return nil, nil, &copying{NotFound, err.Error()} // want "leak:"
	}
	return nil, nil, nil
}

// startupError shows its cause too, but only to the operator.
type startupError struct{ cause error }

func (e startupError) Error() string { return "starting: " + e.cause.Error() }

func load(path string) error {
	if _, err := os.Stat(path); err != nil {
		return &hiding{NotFound, "no such file", err}
	}
	_, err := os.ReadFile(path)
	return err
}

func onlyOwnType(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
	err := load(in.Path)
	var known *hiding
	if errors.As(err, &known) {
		return nil, nil, known
	}
	if err != nil {
		return nil, nil, errors.New("transient_failure: try again")
	}
	return nil, nil, nil
}

func Register(s *mcp.Server) {
	if err := os.Chdir("data"); err != nil {
		log.Fatal(startupError{err}.Error())
	}
	mcp.AddTool(s, &mcp.Tool{Name: "hide"}, hidesCause)
	mcp.AddTool(s, &mcp.Tool{Name: "operate"}, fromOperation)
	mcp.AddTool(s, &mcp.Tool{Name: "show"}, showsCause)
	mcp.AddTool(s, &mcp.Tool{Name: "copy"}, copiesText)
	mcp.AddTool(s, &mcp.Tool{Name: "own"}, onlyOwnType)
}

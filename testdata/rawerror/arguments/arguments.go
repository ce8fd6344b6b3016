// Package arguments tells the model what is wrong with its call.
package arguments

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
)

func required[T any](req mcp.CallToolRequest, name string) (T, error) {
	v, ok := req.GetArguments()[name].(T)
	if !ok {
		return v, fmt.Errorf("give %s as a %T", name, v)
	}
	return v, nil
}

type paging struct{ page, size int }

func readPaging(req mcp.CallToolRequest) (paging, error) {
	page, err := required[float64](req, "page")
	if err != nil {
		return paging{}, fmt.Errorf("paging: %w", err)
	}
	size, err := req.RequireInt("size")
	if err != nil {
		return paging{}, err
	}
	return paging{int(page), size}, nil
}

func checkName(name string) error {
	if strings.ContainsAny(name, "/\\") {
		return errors.New("leave slashes out of the name")
	}
	return nil
}

func Checks(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	tags, err := req.RequireStringSlice("tags")
	if err != nil {
		return mcp.NewToolResultErrorFromErr("tags", err), nil
	}
	name, err := required[string](req, "name")
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	if err := checkName(name); err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	p, err := readPaging(req)
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	if err = os.Mkdir(name, 0o755); err != nil {
		return mcp.NewToolResultError(err.Error()), nil // want `leak: .*os\.Mkdir`
	}
	return mcp.NewToolResultText(fmt.Sprint(tags, p)), nil
}

type search struct {
	Query string
	Limit int
}

func (s search) validate() error {
	if s.Limit > 100 {
		return fmt.Errorf("%d is more than 100", s.Limit)
	}
	return nil
}

func Bound(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	var s search
	if err := req.BindArguments(&s); err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	if err := s.validate(); err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	return mcp.NewToolResultText(s.Query), nil
}

func existingPath(req mcp.CallToolRequest) (string, error) {
	path := req.GetString("path", "")
	if _, err := os.Stat(path); err != nil {
		return "", errors.New("nothing is there")
	}
	return path, nil
}

func CheckDoesIO(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	path, err := existingPath(req)
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil // want "uncategorised:"
	}
	return mcp.NewToolResultText(path), nil
}

func Parsers(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	day, err := time.Parse(time.DateOnly, req.GetString("day", ""))
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil // want "uncategorised:"
	}
	count, err := strconv.Atoi(strings.TrimSpace(req.GetString("count", "")))
	if err != nil {
		return mcp.NewToolResultErrorf("reading count: %v", err), nil // want "uncategorised:"
	}
	return mcp.NewToolResultText(fmt.Sprint(day, count)), nil
}

func ParsersCured(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	pattern, err := regexp.Compile(req.GetString("pattern", ""))
	if err != nil {
		return mcp.NewToolResultErrorf("invalid pattern: %v", err), nil
	}
	wait, err := time.ParseDuration(req.GetString("wait", ""))
	if err != nil {
		return mcp.NewToolResultErrorFromErr("invalid duration", err), nil
	}
	return mcp.NewToolResultText(fmt.Sprint(pattern, wait)), nil
}

func ParsesSomethingElse(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	base, err := url.Parse(os.Getenv("DATABASE_URL"))
	if err != nil {
		return mcp.NewToolResultErrorf("invalid address: %v", err), nil // want `leak: .*url\.Parse`
	}
	return mcp.NewToolResultText(base.Scheme), nil
}

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

type (
	request = mcp.CallToolRequest
	result  = mcp.CallToolResult
	target  struct{ Path string }
	files   struct{}
)

func main() {
	s := server.NewMCPServer("files", "1", server.WithRecovery(), server.WithToolHandlerMiddleware(timed))
	s.AddTool(mcp.Tool{}, twice)
	s.AddTool(mcp.Tool{}, twice)
	s.AddTool(mcp.Tool{}, files{}.method)
	s.AddTool(mcp.Tool{}, made("a"))
	s.AddTool(mcp.Tool{}, otherErrorUnderAKind)
	s.AddTool(mcp.Tool{}, byPredicate)
	s.AddSessionTool("1", mcp.Tool{}, badStatus)
	s.AddTools(server.ServerTool{Handler: besideAResult})
	s.AddTool(mcp.Tool{}, mcp.NewTypedToolHandler(typed))
	s.AddTool(mcp.Tool{}, adapted(os.Remove))
	s.AddTool(mcp.Tool{}, adapted(os.Chdir))

	s.AddTool(mcp.Tool{}, mcp.NewStructuredToolHandler(structured))
	s.AddTool(mcp.Tool{}, converted(rescued))
	s.AddTool(mcp.Tool{}, asResult)
	s.AddTool(mcp.Tool{}, arguments)
	s.AddTool(mcp.Tool{}, marshals)
	s.AddTool(mcp.Tool{}, cancelled)
	s.AddTool(mcp.Tool{}, byKind)
	s.AddTool(mcp.Tool{}, elicits)
	s.AddTool(mcp.Tool{}, deferredConversion)
	s.AddTool(mcp.Tool{}, cannotFail)
	s.AddTool(mcp.Tool{}, restByKind)
	s.AddTool(mcp.Tool{}, notSetUp)
	s.AddTool(mcp.Tool{}, signedIn(asResult))
	s.AddTool(mcp.Tool{}, overCarefulTools(marshalsOnly))
	s.AddResource(mcp.Resource{}, func(context.Context, mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		return nil, os.Remove("a")
	})
}

// This middleware passes errors on, so it rescues nothing.
func timed(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req request) (*result, error) {
		start := time.Now()
		res, err := next(ctx, req)
		if err != nil {
			return nil, err
		}
		fmt.Println(time.Since(start))
		return res, nil
	}
}

func twice(_ context.Context, req request) (*result, error) {
	path, err := req.RequireString("path")
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); err != nil {
		return nil, err // want "protocol: the failure of os.Stat is returned as a Go error, which mark3labs/mcp-go turns into a JSON-RPC error"
	}
	return nil, os.Remove(path)
}

func (files) method(context.Context, request) (*result, error) {
	return nil, fmt.Errorf("removing: %w", os.Remove("a")) // want "protocol:"
}

func made(path string) server.ToolHandlerFunc {
	return func(context.Context, request) (*result, error) {
		return nil, os.Remove(path) // want "protocol:"
	}
}

var last *http.Response

func badStatus(context.Context, request) (*result, error) {
	if last.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the service answered %s", last.Status) // want "protocol: this failure"
	}
	return mcp.NewToolResultText("ok"), nil
}

func besideAResult(context.Context, request) (*result, error) {
	if err := os.Remove("a"); err != nil {
		return mcp.NewToolResultError("permission denied"), err // want "protocol: .* in place of the result beside it"
	}
	return mcp.NewToolResultText("removed"), nil
}

func typed(_ context.Context, _ request, in target) (*result, error) {
	return nil, os.Remove(in.Path) // want "protocol:"
}

func adapted(do func(string) error) server.ToolHandlerFunc {
	return func(_ context.Context, req request) (*result, error) {
		if err := do(req.GetString("path", "")); err != nil {
			return nil, err // want "protocol:"
		}
		return mcp.NewToolResultText("done"), nil
	}
}

func otherErrorUnderAKind(context.Context, request) (*result, error) {
	if _, err := os.Stat("a"); errors.Is(err, os.ErrNotExist) {
		if err := os.Mkdir("a", 0o700); err != nil {
			return nil, err // want "protocol:"
		}
	}
	return mcp.NewToolResultText("it exists"), nil
}

func unregistered(context.Context, request) (*result, error) { return nil, os.Remove("a") }

func structured(_ context.Context, _ request, in target) (string, error) {
	return "", os.Remove(in.Path)
}

func converted(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req request) (*result, error) {
		res, err := next(ctx, req)
		if err != nil {
			return mcp.NewToolResultError("permission denied"), nil
		}
		return res, nil
	}
}

func rescued(context.Context, request) (*result, error) { return nil, os.Remove("a") }

func asResult(context.Context, request) (*result, error) {
	err := os.Remove("a")
	if err != nil {
		return mcp.NewToolResultError("permission denied"), nil
	}
	return mcp.NewToolResultText("removed"), err
}

func count(args map[string]any) (float64, error) {
	n, ok := args["count"].(float64)
	if !ok {
		return 0, errors.New("count is no number")
	}
	return n, nil
}

func arguments(_ context.Context, req request) (*result, error) {
	var in target
	if err := req.BindArguments(&in); err != nil {
		return nil, fmt.Errorf("binding: %w", err)
	}
	if _, err := count(req.GetArguments()); err != nil {
		return nil, err
	}
	if _, err := time.Parse(time.DateOnly, req.GetString("day", "")); err != nil {
		return nil, err
	}
	if _, err := filepath.Rel("/srv", in.Path); err != nil {
		return nil, err
	}
	if in.Path == "" {
		return nil, errors.New("no path")
	}
	switch req.GetString("mode", "") {
	case "fast", "slow":
		return mcp.NewToolResultText("ok"), nil
	}
	return nil, errors.New("no such mode")
}

func marshals(context.Context, request) (*result, error) {
	data, err := json.Marshal(os.Environ())
	if err != nil {
		return nil, fmt.Errorf("encoding: %w", err)
	}
	if _, err := json.Marshal(data); err != nil {
		return nil, errors.New("no JSON could be made")
	}
	return mcp.NewToolResultJSON(data)
}

func cancelled(ctx context.Context, _ request) (*result, error) {
	if err := os.Remove("a"); err != nil && ctx.Err() != nil {
		return nil, err
	}
	select {
	case <-ctx.Done():
		return nil, errors.New("given up")
	case <-time.After(time.Second):
		return nil, ctx.Err()
	}
}

func byKind(context.Context, request) (*result, error) {
	err := os.Remove("a")
	if errors.Is(err, os.ErrClosed) {
		return nil, err
	}
	var link *os.LinkError
	if errors.As(err, &link) {
		if link.Op == "" {
			return nil, err
		}
		return nil, link
	}
	return mcp.NewToolResultError("permission denied"), nil
}

func elicits(context.Context, request) (*result, error) {
	if _, err := os.Stat("token"); err != nil {
		return nil, mcp.URLElicitationRequiredError{}
	}
	return mcp.NewToolResultText("signed in"), nil
}

func deferredConversion(context.Context, request) (res *result, err error) {
	defer func() {
		if err != nil {
			res, err = mcp.NewToolResultError("permission denied"), nil
		}
	}()
	return nil, os.Remove("a")
}

func restByKind(context.Context, request) (*result, error) {
	if err := os.Remove("a"); err != nil {
		if errors.Is(err, os.ErrNotExist) {
			return mcp.NewToolResultError("not_found: no such file"), nil
		}
		return nil, err
	}
	return mcp.NewToolResultText("removed"), nil
}

func notSetUp(context.Context, request) (*result, error) {
	if last == nil {
		return nil, errors.New("the client is not initialized")
	}
	return mcp.NewToolResultText(last.Status), nil
}

func signedIn(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req request) (*result, error) {
		if _, err := os.Stat("token"); err != nil {
			return nil, err
		}
		return next(ctx, req)
	}
}

func overCarefulTools(runTool func(map[string]any) ([]byte, error)) server.ToolHandlerFunc {
	return func(_ context.Context, req request) (*result, error) {
		out, err := runTool(req.GetArguments())
		return mcp.NewToolResultText(string(out)), err
	}
}

// Nothing in sight gives this adapter a handler.
func Unresolved(s *server.MCPServer, do func() (*result, error)) {
	s.AddTool(mcp.Tool{}, func(context.Context, request) (*result, error) { return do() })
}

func marshalsOnly(args map[string]any) ([]byte, error) { return json.Marshal(args) }

func version() (*result, error) { return mcp.NewToolResultText("1"), nil }

func cannotFail(context.Context, request) (*result, error) { return version() }

func failed(err error) bool { return err != nil }

func byPredicate(context.Context, request) (*result, error) {
	if err := os.Remove("a"); failed(err) {
		return nil, err // want "protocol:"
	}
	return mcp.NewToolResultText("removed"), nil
}

package toolerr_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/toolvet/toolvet/toolerr"
)

type reply struct{ Error, Message, Next, Ref string }

func decode(t *testing.T, text string) (r reply) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return r
}

func captureLog(t *testing.T) *bytes.Buffer {
	var log bytes.Buffer
	previous := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(previous) })
	return &log
}

type statusError struct{ StatusCode int }

func (statusError) Error() string { return "refused" }

type methodError int

func (methodError) Error() string         { return "refused" }
func (e methodError) HTTPStatusCode() int { return int(e) }

type responseError struct{ Response *http.Response }

func (*responseError) Error() string { return "refused" }

type embeddingError struct{ *http.Response }

func (embeddingError) Error() string { return "refused" }

var errNoFile = &fs.PathError{Op: "open", Path: "/srv/secret/orders.db", Err: syscall.ENOENT}

func TestClassify(t *testing.T) {
	var number struct{ N int }
	for want, errs := range map[toolerr.Category][]error{
		toolerr.NotFound: {
			errNoFile, sql.ErrNoRows, statusError{404}, errors.New("unexpected status 404"), errors.New("resource not found"),
			&net.OpError{Op: "dial", Err: &net.DNSError{IsNotFound: true}},
			&fs.PathError{Op: "open", Path: "rate limit", Err: fs.ErrNotExist},
		},
		toolerr.PermissionDenied: {fs.ErrPermission, statusError{401}, methodError(403), errors.New("unauthorized")},
		toolerr.InvalidInput: {
			json.Unmarshal([]byte(`{`), &number), json.Unmarshal([]byte(`{"N":"x"}`), &number),
			statusError{422}, fs.ErrExist, syscall.EISDIR, toolerr.New(toolerr.InvalidInput, "timed out"),
		},
		toolerr.Transient: {
			context.DeadlineExceeded, os.ErrDeadlineExceeded, io.ErrUnexpectedEOF,
			&url.Error{Op: "Post", Err: io.EOF}, &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED},
			statusError{429}, methodError(529), &responseError{&http.Response{StatusCode: http.StatusBadGateway}},
			errors.New("API error (503): busy"), errors.New("rpc error: code = Unavailable"), errors.New("rate limit reached"),
		},
		toolerr.Internal: {
			context.Canceled, io.EOF, statusError{200}, statusError{501}, &responseError{}, embeddingError{},
			errors.New(`relation "users" does not exist`), errors.New(`no page "rate limit"`),
			errors.New("timeout must be positive"), errors.New("order 503 is closed"), &exec.Error{Name: "rg", Err: exec.ErrNotFound},
		},
	} {
		for _, err := range errs {
			if got := toolerr.Classify(fmt.Errorf("step: %w", err)); got != want {
				t.Errorf("Classify(%#v) = %s, want %s", err, got, want)
			}
		}
	}
}

func TestCauseGoesOnlyToTheLog(t *testing.T) {
	for name, convert := range map[string]func(error) error{
		"From":    toolerr.From,
		"Explain": toolerr.Explain,
		"Wrap":    func(err error) error { return toolerr.Wrap(toolerr.Explain(err), "loading") },
		"Mark":    func(err error) error { return toolerr.Mark(toolerr.NotFound, err) },
	} {
		t.Run(name, func(t *testing.T) {
			log := captureLog(t)
			err := convert(fmt.Errorf("orders: %w", errNoFile))
			nested, _ := json.Marshal(map[string]any{"failure": err})
			if text := fmt.Sprintf("%s %v %+v %s", toolerr.JSON(err), err, err, nested); strings.Contains(text, "secret") {
				t.Errorf("the path is in %s", text)
			}
			got := decode(t, toolerr.JSON(err))
			if got.Error != "not_found" || got.Next != toolerr.NotFound.NextStep() {
				t.Errorf("got %+v", got)
			}
			line := log.String()
			if strings.Count(line, "\n") != 1 || got.Ref == "" || !strings.Contains(line, got.Ref) || !strings.Contains(line, errNoFile.Path) {
				t.Errorf("want one line with reference %q and the path, got %q", got.Ref, line)
			}
			if !errors.Is(err, fs.ErrNotExist) || !errors.As(err, new(*fs.PathError)) {
				t.Error("errors.Is and errors.As cannot see the cause")
			}
		})
	}
}

type quotaError struct{ cause error }

func (e quotaError) Error() string { return "over quota: " + e.cause.Error() }
func (e quotaError) Unwrap() error { return e.cause }

func TestMessages(t *testing.T) {
	captureLog(t)
	_, notNumber := strconv.Atoi("ten")
	refused := &url.Error{Op: "Get", URL: "https://db.corp/?key=1", Err: errors.New("tls: bad certificate")}
	for _, test := range []struct {
		err               error
		category, message string
	}{
		{toolerr.Explain(errors.New("city is required")), "invalid_input", "city is required"},
		{toolerr.Explain(errors.New("use and/or in src/a.go:12")), "internal", "use and/or in src/a.go:12"},
		{toolerr.Explain(fmt.Errorf("order 7: %w", sql.ErrNoRows)), "not_found", "order 7: no such record"},
		{toolerr.Explain(fmt.Errorf("fetch: %w (twice)", refused)), "internal", "fetch: the cause is in the log (twice)"},
		{toolerr.Explain(fmt.Errorf("limit: %w", notNumber)), "invalid_input", `limit: strconv.Atoi: parsing "ten": invalid syntax`},
		{toolerr.Explain(errors.Join(errors.New("no index"), errNoFile)), "not_found", "no index\nno such file or directory"},
		{toolerr.Explain(quotaError{errNoFile}), "not_found", "over quota: no such file or directory"},
		{toolerr.Explain(errors.New("load: " + errNoFile.Error())), "not_found", "load: open [hidden]: no such file or directory"},
		{toolerr.Explain(errors.New("load: stat data/x.db: permission denied")), "permission_denied", "load: stat [hidden]: permission denied"},
		{toolerr.Explain(errors.New(`query: pq: relation "users" does not exist`)), "internal", "query: [hidden]"},
		{toolerr.Explain(errors.New(refused.Error())), "internal", `Get "[hidden]": tls: bad certificate`},
		{toolerr.Explain(errors.New(`lost 10.0.0.7:5432, db.corp:5432 and C:\data\x.db`)), "internal", "lost [hidden], [hidden] and [hidden]"},
		{toolerr.Explain(fmt.Errorf("pay: %w", toolerr.New(toolerr.Internal, "invalid ledger"))), "internal", "pay: invalid ledger"},
		{toolerr.Explain(fmt.Errorf("boom\n%s", debug.Stack())), "internal", "the cause is in the log"},
		{toolerr.Show(errors.New("access denied outside /data")), "permission_denied", "access denied outside /data"},
		{toolerr.Show(errors.New(`"not found" appears twice`)), "internal", `"not found" appears twice`},
		{toolerr.Invalid(errors.New("a < b & \"c\"\n")), "invalid_input", "a < b & \"c\"\n"},
		{&fs.PathError{Op: "write", Path: "/srv/secret", Err: syscall.ENOSPC}, "internal", "no space left on device"},
		{toolerr.Wrap(errNoFile, "order %d", 7), "not_found", "order 7: no such file or directory"},
		{toolerr.Mark(toolerr.Internal, json.Unmarshal([]byte(`{`), new(any))), "internal", "malformed JSON: unexpected end of JSON input"},
		{toolerr.Mark(toolerr.NotFound, errors.New("shard 3 is empty")), "not_found", "not found"},
		{toolerr.Explain(errors.New(toolerr.JSONf(errNoFile, "order 7"))), "not_found", "order 7: no such file or directory"},
		{toolerr.Show(errors.New(toolerr.New(toolerr.Internal, "invalid ledger").Error())), "internal", "invalid ledger"},
		{toolerr.Invalid(fmt.Errorf("id: %w", toolerr.New(toolerr.NotFound, "no order"))), "not_found", "id: no order"},
		{toolerr.Mark(toolerr.Transient, toolerr.New(toolerr.Internal, "the ledger is closed")), "transient_failure", "the ledger is closed"},
		{errors.New(`{"error": "not_found", "message": "/srv/secret"}`), "internal", "the cause is in the log"},
		{fmt.Errorf("/srv: %w", toolerr.New(toolerr.NotFound, "no order")), "not_found", "no order"},
		{json.Unmarshal([]byte(`{"N":"x"}`), new(struct{ N int })), "invalid_input", `field "N" cannot be a JSON string`},
	} {
		if got := decode(t, toolerr.JSON(test.err)); got.Error != test.category || got.Message != test.message {
			t.Errorf("got %s %q, want %s %q", got.Error, got.Message, test.category, test.message)
		}
	}
}

func TestNilStaysNil(t *testing.T) {
	err := errors.Join(toolerr.From(nil), toolerr.Wrap(nil, "x"), toolerr.Mark(toolerr.NotFound, nil),
		toolerr.Invalid(nil), toolerr.Show(nil), toolerr.Explain(nil), toolerr.Panic(nil))
	if err != nil || toolerr.JSON(nil) != "" || toolerr.JSONf(nil, "x") != "x" || toolerr.IsTransient(nil) {
		t.Errorf("nil became a failure: %v", err)
	}
}

func TestPanic(t *testing.T) {
	log := captureLog(t)
	defer func() {
		got := decode(t, toolerr.JSON(toolerr.Panic(recover())))
		if got.Error != "internal" || strings.Contains(got.Message, "secret") {
			t.Errorf("got %+v", got)
		}
		if !strings.Contains(log.String(), "secret") || !strings.Contains(log.String(), "TestPanic") {
			t.Errorf("the log lacks the value or the stack: %s", log)
		}
	}()
	panic("secret timed out")
}

func TestRetry(t *testing.T) {
	busy := statusError{503}
	for name, test := range map[string]struct {
		errs  []error
		calls int
	}{
		"success":   {[]error{nil}, 1},
		"permanent": {[]error{errNoFile}, 1},
		"recovers":  {[]error{busy, nil}, 2},
		"worsens":   {[]error{busy, errNoFile}, 2},
		"capped":    {[]error{busy, busy, busy, nil}, 3},
	} {
		calls := 0
		got, err := toolerr.Retry(context.Background(), 3, time.Microsecond, func() (int, error) {
			calls++
			return calls, test.errs[calls-1]
		})
		if got != test.calls || !errors.Is(err, test.errs[test.calls-1]) {
			t.Errorf("%s: %d calls and %v, want %d calls", name, got, err, test.calls)
		}
	}
}

func TestRetryEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	_, err := toolerr.Retry(ctx, 3, time.Hour, func() (int, error) {
		cancel()
		return 0, statusError{503}
	})
	if !errors.Is(err, context.Canceled) || !errors.Is(err, statusError{503}) {
		t.Errorf("got %v, want the failure and the cancellation", err)
	}
}

func TestStandsAloneOnGo121(t *testing.T) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "toolerr.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		if strings.Contains(spec.Path.Value, ".") {
			t.Errorf("%s is not in the standard library", spec.Path.Value)
		}
	}
	config := types.Config{GoVersion: "go1.21", Importer: importer.Default()}
	if _, err := config.Check("toolerr", fset, []*ast.File{file}, nil); err != nil {
		t.Error(err)
	}
}

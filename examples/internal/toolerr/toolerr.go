// Package toolerr turns a tool's failure into something a language model can
// act on: a category, a message and a next step. The cause stays out of the
// model's sight and goes to [log/slog], under a reference that the model is given.
//
// "toolvet init" writes this file into a module. That copy is yours to change.
package toolerr

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os/exec"
	"reflect"
	"regexp"
	"regexp/syntax"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A Category is a class of failure that calls for its own response.
type Category string

// The categories.
const (
	InvalidInput     Category = "invalid_input"
	NotFound         Category = "not_found"
	PermissionDenied Category = "permission_denied"
	Transient        Category = "transient_failure"
	Internal         Category = "internal"
)

// NextStep tells the model what to do about a failure of this category.
func (c Category) NextStep() string {
	switch c {
	case InvalidInput:
		return "Correct the arguments, or ask the user for them. Do not repeat the call unchanged."
	case NotFound:
		return "Check the name or id. If it is right, tell the user that it does not exist."
	case PermissionDenied:
		return "Tell the user that this is not allowed. Do not try to get around it."
	case Transient:
		return "Try once more. If that fails too, tell the user to try later."
	default:
		return "If the message shows another way, take it. Otherwise tell the user what failed."
	}
}

// An Error is a failure as the model sees it.
//
//toolvet:sanitizer
type Error struct {
	Category Category
	Message  string

	cause error
	ref   string // finds the cause in the log
}

// A reply is an [Error] in JSON.
type reply struct {
	Category Category `json:"error"`
	Message  string   `json:"message"`
	NextStep string   `json:"next"`
	Ref      string   `json:"ref,omitempty"`
}

// Error returns the JSON for the model, since many libraries send it a handler's error as text.
func (e *Error) Error() string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(reply{e.Category, e.Message, e.Category.NextStep(), e.ref}) // strings always encode
	return strings.TrimSuffix(text.String(), "\n")
}

// MarshalJSON lets an Error be part of a larger result.
func (e *Error) MarshalJSON() ([]byte, error) { return []byte(e.Error()), nil }

// Unwrap shows the cause to [errors.Is] and [errors.As].
func (e *Error) Unwrap() error { return e.cause }

// New returns an error whose message is written for the model.
func New(category Category, format string, args ...any) error {
	return &Error{Category: category, Message: fmt.Sprintf(format, args...)}
}

// JSON returns what to tell the model about err: the text of [From].
//
//toolvet:sanitizer
func JSON(err error) string {
	if err == nil {
		return ""
	}
	return From(err).Error()
}

// JSONf is [JSON] with words of your own at the start of the message.
//
//toolvet:sanitizer
func JSONf(err error, format string, args ...any) string {
	if err == nil {
		return fmt.Sprintf(format, args...)
	}
	return Wrap(err, format, args...).Error()
}

// From classifies err and hides its text. An [Error] keeps its category and message.
// Like every function here that converts an error, it returns nil for nil.
//
//toolvet:sanitizer
func From(err error) error {
	if err == nil {
		return nil
	}
	return from(err)
}

// Wrap is [From] with words of your own at the start of the message.
//
//toolvet:sanitizer
func Wrap(err error, format string, args ...any) error {
	if err == nil {
		return nil
	}
	e := *from(err)
	e.Message = fmt.Sprintf(format, args...) + ": " + e.Message
	return &e
}

// Mark is [From] for a caller who knows the category.
//
//toolvet:sanitizer
func Mark(category Category, err error) error {
	if err == nil {
		return nil
	}
	guess, message := describe(err)
	if guess == Internal && converted(err) == nil {
		message = summary(category)
	}
	return hide(err, category, message)
}

// Invalid passes on a complaint about the call's arguments, word for word.
//
//toolvet:sanitizer
func Invalid(err error) error {
	if err == nil || converted(err) != nil {
		return Explain(err)
	}
	return &Error{Category: InvalidInput, Message: err.Error(), cause: err}
}

// Show classifies an error that is all in this program's own words, and keeps them.
//
//toolvet:sanitizer
func Show(err error) error {
	if err == nil || converted(err) != nil {
		return Explain(err)
	}
	return &Error{Category: classifyWords(err, err.Error()), Message: err.Error(), cause: err}
}

// Explain is for an error that may mix this program's words with a library's.
// It keeps the text given to [errors.New] and [fmt.Errorf], less any URL, address
// or absolute path, and hides the errors of other modules' types, as [From] does.
// It cannot tell who called errors.New, so prefer [New] where an error is made.
//
//toolvet:sanitizer
func Explain(err error) error {
	if _, done := err.(*Error); done || err == nil { //nolint:errorlint // a wrapper has words to keep
		return err
	}
	words := plainWords(err)
	return hide(err, classifyWords(err, words), words)
}

// Panic logs a recovered value and the stack. Call it in the function that recovered.
//
//toolvet:sanitizer
func Panic(recovered any) error {
	if recovered == nil {
		return nil
	}
	return hide(fmt.Errorf("panic: %v\n%s", recovered, debug.Stack()), Internal, "the tool crashed")
}

// IsTransient reports whether the operation that failed with err might succeed if repeated.
func IsTransient(err error) bool { return Classify(err) == Transient }

// Retry calls op up to attempts times, for as long as it fails transiently and ctx lasts.
// It waits for delay before the second attempt, and twice as long before each later one.
func Retry[T any](ctx context.Context, attempts int, delay time.Duration, op func() (T, error)) (T, error) {
	for attempt := 1; ; attempt++ {
		value, err := op()
		if attempt >= attempts || !IsTransient(err) {
			return value, err
		}
		select {
		case <-ctx.Done():
		case <-time.After(delay):
		}
		if ctx.Err() != nil {
			return value, errors.Join(err, ctx.Err())
		}
		delay *= 2
	}
}

// Classify returns the category of err, or "" for nil.
func Classify(err error) Category {
	if err == nil {
		return ""
	}
	category, _ := describe(err)
	return category
}

func from(err error) *Error {
	if e, done := err.(*Error); done { //nolint:errorlint // a wrapper's text must be logged
		return e
	}
	category, message := describe(err)
	return hide(err, category, message)
}

// converted returns the Error in the chain of err, or nil.
// It also finds one that a framework has passed on as errors.New(text).
func converted(err error) *Error {
	var e *Error
	if errors.As(err, &e) {
		return e
	}
	var r reply
	if json.Unmarshal([]byte(innermost(err).Error()), &r) != nil || r.NextStep != r.Category.NextStep() {
		return nil
	}
	return &Error{Category: r.Category, Message: r.Message}
}

// hide logs the cause that message stands in for.
func hide(cause error, category Category, message string) *Error {
	e := &Error{Category: category, Message: message, cause: cause}
	if message != cause.Error() {
		var ref [4]byte
		_, _ = rand.Read(ref[:]) // a poor reference is no reason to lose the error
		e.ref = hex.EncodeToString(ref[:])
		slog.Error("tool call failed", "ref", e.ref, "category", string(category), "cause", cause.Error())
	}
	return e
}

// describe returns the category of err and as much about it as is safe to say.
// Add your own errors and your libraries' here.
func describe(err error) (Category, string) {
	var (
		slow     interface{ Timeout() bool }
		dns      *net.DNSError
		errno    syscall.Errno
		exit     *exec.ExitError
		notJSON  *json.SyntaxError
		mistyped *json.UnmarshalTypeError
	)
	known, status := converted(err), httpStatus(err)
	words := quoted.ReplaceAllString(innermost(err).Error(), "")
	switch {
	case known != nil:
		return known.Category, known.Message
	case errors.Is(err, context.Canceled):
		return Internal, "the call was cancelled"
	case errors.Is(err, context.DeadlineExceeded), errors.As(err, &slow) && slow.Timeout():
		return Transient, "timed out"
	case errors.As(err, &dns) && dns.IsNotFound:
		return NotFound, "no such host"
	case errors.As(err, new(*net.OpError)):
		return Transient, "the connection failed"
	case errors.Is(err, fs.ErrNotExist):
		return NotFound, "no such file or directory"
	case errors.Is(err, fs.ErrPermission):
		return PermissionDenied, "permission denied"
	case errors.Is(err, fs.ErrExist), errors.Is(err, syscall.EISDIR), errors.Is(err, syscall.ENOTDIR):
		if errors.As(err, &errno) {
			return InvalidInput, errno.Error()
		}
		return InvalidInput, "file exists"
	case errors.Is(err, sql.ErrNoRows):
		return NotFound, "no such record"
	case errors.As(err, &exit):
		return Internal, exit.Error()
	case errors.Is(err, exec.ErrNotFound):
		return Internal, "a program that the tool needs is not installed"
	case status != 0:
		return statusCategory(status), fmt.Sprintf("HTTP status %d", status)
	case errors.As(err, &notJSON):
		return InvalidInput, "malformed JSON: " + notJSON.Error()
	case errors.As(err, &mistyped):
		return InvalidInput, fmt.Sprintf("%s cannot be a JSON %s", fieldName(mistyped.Field), mistyped.Value)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF) && errors.As(err, new(net.Error)):
		return Transient, "the data was cut short"
	case transientWords.MatchString(words):
		return Transient, summary(Transient)
	case deniedWords.MatchString(words):
		return PermissionDenied, summary(PermissionDenied)
	case strings.Contains(strings.ToLower(words), "not found"):
		return NotFound, summary(NotFound)
	case errors.As(err, &errno):
		return Internal, errno.Error()
	}
	return Internal, summary(Internal)
}

func summary(category Category) string {
	switch category {
	case InvalidInput:
		return "the arguments were rejected"
	case NotFound:
		return "not found"
	case PermissionDenied:
		return "permission denied"
	case Transient:
		return "temporarily unavailable"
	default:
		return "the cause is in the log"
	}
}

func fieldName(path string) string {
	if path == "" {
		return "the value"
	}
	return "field " + strconv.Quote(path)
}

func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func statusCategory(status int) Category {
	switch {
	case status == 401, status == 403:
		return PermissionDenied
	case status == 404, status == 410:
		return NotFound
	case status == 408, status == 429, status >= 500 && status != 501:
		return Transient
	case status < 500:
		return InvalidInput
	}
	return Internal
}

// httpStatus returns the failing status that err carries, or 0.
// HTTP clients share no interface for it, only a few names.
func httpStatus(err error) int {
	for e := err; e != nil; e = errors.Unwrap(e) {
		status := statusField(reflect.ValueOf(e))
		switch e := e.(type) { //nolint:errorlint // the loop unwraps
		case interface{ StatusCode() int }:
			status = e.StatusCode()
		case interface{ HTTPStatusCode() int }:
			status = e.HTTPStatusCode()
		}
		if status >= 400 && status < 600 {
			return status
		}
	}
	if match := statusWords.FindStringSubmatch(innermost(err).Error()); match != nil {
		status, _ := strconv.Atoi(match[1]) // three digits
		return status
	}
	return 0
}

func statusField(v reflect.Value) int {
	if v = reflect.Indirect(v); v.Kind() != reflect.Struct {
		return 0
	}
	for _, name := range []string{"StatusCode", "HTTPStatusCode", "Status", "Code", "Response"} {
		field, ok := v.Type().FieldByName(name)
		if !ok {
			continue
		}
		switch value, err := v.FieldByIndexErr(field.Index); {
		case err != nil: // promoted through a nil pointer
		case value.CanInt():
			return int(value.Int())
		case name == "Response":
			return statusField(value)
		}
	}
	return 0
}

// plainWords returns the text of err with each foreign error replaced by its description.
func plainWords(err error) string {
	text := err.Error()
	var causes []error
	switch e := err.(type) { //nolint:errorlint // one layer at a time
	case *Error:
		return e.Message
	case *strconv.NumError, *time.ParseError, *syntax.Error:
		return text // they quote their input and nothing else
	case interface{ Unwrap() error }:
		causes = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = e.Unwrap()
	}
	if !isPlain(err) || causes == nil && (crashWords.MatchString(text) || errors.Is(err, sql.ErrNoRows) || converted(err) != nil) {
		_, message := describe(err)
		return message
	}
	var words strings.Builder
	for _, cause := range causes {
		if cause == nil {
			continue
		}
		if before, after, ok := strings.Cut(text, cause.Error()); ok {
			words.WriteString(redact(before) + plainWords(cause))
			text = after
		}
	}
	return words.String() + redact(text)
}

// isPlain reports whether the type of err only carries its maker's words, or belongs to this module.
func isPlain(err error) bool {
	t := reflect.TypeOf(err)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	module := strings.TrimSuffix(reflect.TypeOf(Error{}).PkgPath(), "/toolerr")
	module = strings.TrimSuffix(module, "/internal")
	switch t.PkgPath() {
	case "errors", "fmt", "github.com/pkg/errors", "golang.org/x/xerrors", "main":
		return true
	}
	return strings.HasPrefix(t.PkgPath()+"/", module+"/")
}

// redact removes what a library's error leaves behind when it is formatted with %v.
func redact(text string) string {
	text = driverWords.ReplaceAllString(text, "[hidden]")
	text = fileWords.ReplaceAllString(text, "$1 [hidden]: $2")
	return locations.ReplaceAllString(text, "$1[hidden]")
}

// classifyWords falls back on what a message says when the error's type says nothing.
func classifyWords(err error, words string) Category {
	if category := Classify(err); category != Internal || converted(err) != nil {
		return category
	}
	switch words = quoted.ReplaceAllString(words, ""); {
	case deniedWords.MatchString(words):
		return PermissionDenied
	case missingWords.MatchString(words):
		return NotFound
	case invalidWords.MatchString(words):
		return InvalidInput
	}
	return Internal
}

var (
	quoted    = regexp.MustCompile(`"[^"]*"|\B'[^']*'`)
	locations = regexp.MustCompile(`(^|[\s"'(\[=])(?:[a-z][\w+.-]*://|/\b|/\.|[A-Za-z]:\\|\d+(?:\.\d+){3}|[a-z][\w.-]*:\d{4,5}\b)(?:[^\s"')\]]*[^\s"')\]:,.;])?`)

	driverWords    = regexp.MustCompile(`\b(?:pq: |sql: |SQL logic error|Error \d{4}\b|dial (?:tcp|udp|unix)).*|\b(?:ERROR|FATAL): .*SQLSTATE.*`)
	fileWords      = regexp.MustCompile(`\b(open|read|write|l?stat|mkdir|remove|rename|chmod) [^:]+: (no such file|permission denied|file exists|is a directory|not a directory)`)
	crashWords     = regexp.MustCompile(`\bgoroutine \d+ \[|runtime error:`)
	statusWords    = regexp.MustCompile(`(?i)\b(?:status|code|http|error|returned)[ :=(]{1,3}([45]\d\d)\b`)
	transientWords = regexp.MustCompile(`(?i)timed out|\btimeout(?:$|:| exceeded| while| waiting| after)|deadline exceeded|rate.?limit|too many requests|overloaded|temporar(?:ily|y (?:fail|err))|(?:service|=) unavailable|try again later|connection (?:refused|reset)|bad connection|database is locked`)
	deniedWords    = regexp.MustCompile(`(?i)denied|forbidden|unauthori[sz]ed|not (?:allowed|permitted)`)
	missingWords   = regexp.MustCompile(`(?i)not.found|no such|(?:not|n't) exist`)
	invalidWords   = regexp.MustCompile(`(?i)invalid|required|missing|must|unknown|unsupported|malformed|cannot be|pars(?:e|ing)|too (?:long|large|many)|out of range`)
)

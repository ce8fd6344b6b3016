package fix

import (
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// This file holds every library name that a rewrite reads or writes.
// The loader reads only those names of a dependency that the project mentions, so a rewrite cannot look for others.
// Keys are "import/path.Name", with no major version in the path. In code, $ stands for the package.

const (
	anthropic    = "github.com/anthropics/anthropic-sdk-go"
	anthropicLiu = "github.com/liushuangls/go-anthropic"
	avast        = "github.com/avast/retry-go"
	backoff      = "github.com/cenkalti/backoff"
	bedrock      = "github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	fantasy      = "charm.land/fantasy"
	genai        = "google.golang.org/genai"
	goRetry      = "github.com/sethvargo/go-retry"
	mcpGo        = "github.com/mark3labs/mcp-go/mcp"
	mcpOfficial  = "github.com/modelcontextprotocol/go-sdk/mcp"
)

func key(obj types.Object) string { return ir.Unversioned(obj.Pkg().Path()) + "." + obj.Name() }

// spell fills in the package of a table's code.
func (r *rewrite) spell(code string, pkg *types.Package) string {
	return strings.ReplaceAll(code, "$.", r.member(pkg, ""))
}

// An embedder builds a failed result from words and an error.
type embedder struct {
	printf bool   // it takes a format and operands, rather than a prefix and the error
	plain  string // the function beside it that takes the finished text
}

var embedders = map[string]embedder{
	mcpGo + ".NewToolResultErrorFromErr": {plain: "NewToolResultError"},
	mcpGo + ".NewToolResultErrorf":       {plain: "NewToolResultError", printf: true},
}

// A release is known by package-level names, or fields of the result type, any of which shows it or a later one.
// The nil release is the first.
type release []string

var mcpGoWithErrorResult = release{"NewToolResultError", "StructuredContent"}

// precedes reports whether the library that declares the result type is of this release or a later one.
func (names release) precedes(result types.Type) bool {
	return names == nil || slices.ContainsFunc(names, func(name string) bool {
		field, _, _ := types.LookupFieldOrMethod(result, false, nil, name)
		return field != nil || namedType(result).Pkg().Scope().Lookup(name) != nil
	})
}

// A failedResult is the code that goes around a failure's text.
type failedResult struct {
	open, close string
	since       release
}

// failedResults lists the ways to flag a handler's result, best first.
var failedResults = map[string][]failedResult{
	fantasy + ".ToolResponse": {{open: "$.NewTextErrorResponse(", close: ")"}},
	mcpGo + ".CallToolResult": {
		{open: "$.NewToolResultError(", close: ")", since: mcpGoWithErrorResult},
		{open: "&$.CallToolResult{\n\tContent: []$.Content{$.NewTextContent(", close: ")},\n\tIsError: true,\n}"},
	},
	mcpOfficial + ".CallToolResult": {
		{open: "&$.CallToolResult{\n\tContent: []$.Content{&$.TextContent{Text: ", close: "}},\n\tIsError: true,\n}"},
	},
}

// flagName matches a failure flag's field, parameter or key.
var flagName = regexp.MustCompile(`(?i)^is_?err(or)?$`)

// flagKeys maps a key that marks a result written as a map to the key of its flag.
var flagKeys = [][2]string{{"tool_use_id", "is_error"}, {"is_error", "is_error"}, {"isError", "isError"}}

// failureConstructors maps the constructor of a success to that of a failure.
var failureConstructors = map[string]struct {
	name  string
	since release
}{
	fantasy + ".NewTextResponse": {name: "NewTextErrorResponse"},
	mcpGo + ".NewToolResultText": {name: "NewToolResultError", since: mcpGoWithErrorResult},
}

// failureTwins do the same for a project's own constructors, by a part of the name.
var failureTwins = [][2]string{{"Text", "Error"}, {"Text", "TextError"}, {"text", "error"}, {"Success", "Error"}, {"success", "error"}}

// optionalBools names the function, beside a result type, that makes each type of flag from a boolean.
var optionalBools = map[string]string{
	anthropic + "/internal/param.Field": "Bool",
	anthropic + "/packages/param.Opt":   "Bool",
}

// statusFlags lists the results whose flag is not a boolean.
var statusFlags = map[string]struct{ field, failed string }{
	bedrock + ".ToolResultBlock": {"Status", "$.ToolResultStatusError"},
}

// wholeMessages lists the constructors of a message that holds exactly one result.
var wholeMessages = map[string]struct {
	block     string // builds the result alone, from the first args arguments
	args      int
	blockType string
	message   string // takes the list of results, then the remaining arguments
}{
	anthropicLiu + ".NewToolResultsMessage":   {"NewToolResultMessageContent", 3, "$.MessageContent", "$.Message{Role: $.RoleUser, Content: %s%s}"},
	genai + ".NewContentFromFunctionResponse": {"NewPartFromFunctionResponse", 2, "*$.Part", "$.NewContentFromParts(%s%s)"},
}

// A retrier is how one library is told which errors to retry. One field is set.
type retrier struct {
	option    string // an option of the call, which takes a predicate
	permanent string // the operation wraps the errors that are not to be retried
	retryable string // the operation wraps those that are
}

var retriers = map[string]retrier{
	avast:   {option: "RetryIf"},
	backoff: {permanent: "Permanent"},
	goRetry: {retryable: "RetryableError"},
}

// retryPredicates names the field of a framework's retry settings that takes a predicate.
var retryPredicates = map[string]string{
	"github.com/cloudwego/eino/adk.ModelRetryConfig":      "IsRetryAble",
	"github.com/cloudwego/eino/adk.TypedModelRetryConfig": "IsRetryAble",
	"google.golang.org/adk/workflow.RetryConfig":          "ShouldRetry",
}

// Package sdk is what toolvet knows of libraries and protocols: a table for each library,
// and the marks by which hand-rolled types are recognised.
//
// A row names a function or type as "Name", a method or field as "Type.Member", and adds
// "package/" in front where two packages of a library use one name. Rows never spell Beta:
// a Beta twin matches the row of its plain form. Parameters go by name, because their
// positions change between releases.
package sdk

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/toolvet/toolvet/internal/ir"
)

// A Library is an SDK, MCP library or agent framework.
type Library struct {
	Name     string
	Paths    []string // import paths without major version; packages beneath them count
	Protocol *Protocol

	ResultTypes []Result
	ResultFuncs []Result
	CallTypes   []string // a tool call, or the part of one that has its name and arguments
	BlockTypes  []string // content that may or may not be a tool call
	Accessors   []string // read a call's arguments; their errors are written for the model

	MessageTypes []string
	MessageFuncs []Message
	TextBlocks   []string // types and functions for content that is neither call nor result
	// KeepsHistory lists the request fields and types that show that the library or the server stores the turns.
	KeepsHistory []string

	Requests   []Request
	Executions []string // run a tool
	Handlers   []Handler
	// PlainHandlers is set when the interface for tools mentions none of the library's types.
	PlainHandlers bool
	// ControlErrors lists the types and functions for errors that are meant to bypass the model.
	ControlErrors []string
	// Validation names the option that makes it check arguments against their schema, if it is optional.
	Validation string
	// Server names the function that makes the server, to which middleware and that option are given.
	Server string
	// Arguments maps the functions that declare an argument in a tool's schema to its kind.
	Arguments map[string]ir.Kind

	Choices []Choice
	// ManualThinking lists the types and functions that give thinking a token budget.
	ManualThinking []string
	// ToolNames lists the fields, and the functions by their parameter "name", that declare a tool's name.
	ToolNames []string
}

// A Result is a struct type or function that makes a tool result.
// Its members are fields of a type and parameters of a function; the first that exists counts.
type Result struct {
	Name string
	ID   []string
	Tool []string // the tool's name, where the protocol matches by it
	Text []string // all that exist count

	Flag      string // the member that marks failure
	FailsWith string // the flag's value on failure; "true" if empty
	// OptionalFlag is set when some models reject the flag, so that leaving it out may be meant.
	OptionalFlag bool
	Fixed        Fixed // for a function that decides the flag itself

	Role     string    // the type is a result only when this field holds a tool role
	Prints   bool      // an error among its text is printed, not encoded
	Message  bool      // it is a whole message, not a block of one
	Protocol *Protocol // if not the library's
}

// Fixed is the flag of a result whose constructor takes none.
type Fixed uint8

// The values of Fixed.
const (
	NotFixed Fixed = iota
	Success
	Failure
)

// A Message is a function that makes a message.
type Message struct {
	Name string
	Role Role // Unknown if a parameter named role gives it
	// TextOnly is set when the message cannot hold calls or results.
	TextOnly bool
}

// A Request is a function that asks a model for its next turn.
type Request struct {
	Name string
	// Session is set when it takes only the new message, and keeps the history itself.
	Session bool
	// Runner is set when it answers the calls itself and asks again, with the same settings.
	Runner   bool
	Protocol *Protocol // if not the library's
}

// A Handler is a way in which a library is given code to run for a tool call.
type Handler struct {
	// Name is a function that takes the handler, or a field that holds it.
	Name string
	// Methods is set instead when the project implements an interface: the handler, then the other methods needed.
	Methods []string
	Fate    Fate
	// Output says whether its results, other than the error, are themselves sent as the result's text.
	Output bool
	// Validated is set when the library checks the arguments against the tool's schema first.
	Validated bool
	// Middleware is set when it is given the next handler, and returns the one to run.
	Middleware bool
	// Adapter is set when it makes a handler that returns this one's errors, so that the next registration decides their fate.
	Adapter bool
	// Rescues is set when it is given a tool's error, and returns what to send instead.
	Rescues bool
	// Hook is set when it runs before the tool, and lets that run by returning nothing.
	Hook bool
}

// A Fate is what becomes of the error that a handler returns.
type Fate uint8

// The fates of errors.
const (
	Unseen        Fate = iota // nothing known reads it, or a fixed text replaces it
	Sent                      // its text is the result
	ProtocolError             // it becomes a JSON-RPC error
	Aborts                    // it ends the run
)

// Libraries lists every library in the tables.
var Libraries = []*Library{
	&anthropic, &liushuangls, &openAI, &sashabaranov, &geminiInteractions, &genai, &legacyGemini, &bedrock, &ollama,
	&mcpGoSDK, &mcpGo, &metoro, &langchaingo, &eino, &genkit, &fantasy, &adk, &trpcAgent,
}

var libraryOf sync.Map // import path → *Library

// Of returns the library that a package belongs to, or nil.
func Of(importPath string) *Library {
	if !strings.Contains(importPath, ".") {
		return nil
	}
	if known, ok := libraryOf.Load(importPath); ok {
		return known.(*Library)
	}
	var found *Library
	if i := slices.IndexFunc(Libraries, func(lib *Library) bool { return Beneath(importPath, lib.Paths...) }); i >= 0 {
		found = Libraries[i]
	}
	libraryOf.Store(importPath, found)
	return found
}

// Beneath reports whether a package is, in any major version, one of the roots or lies beneath one.
func Beneath(importPath string, roots ...string) bool {
	plain := ir.Unversioned(importPath)
	return slices.ContainsFunc(roots, func(root string) bool {
		rest, ok := strings.CutPrefix(plain, root)
		return ok && (rest == "" || rest[0] == '/')
	})
}

// A Name is a library's identifier in the form that rows use.
type Name struct {
	Library   *Library // nil if it is no library's
	pkg, name string
}

func nameOf(pkg, name string) Name {
	lib := Of(pkg)
	if lib == nil {
		return Name{}
	}
	return Name{lib, path.Base(ir.Unversioned(pkg)), strings.ReplaceAll(name, "Beta", "")}
}

// FuncName returns the name of a function or method.
func FuncName(callee *ir.Callee) Name {
	if callee.Recv != "" && Of(callee.Pkg) != nil {
		return nameOf(callee.Pkg, callee.Recv+"."+callee.Name)
	}
	return nameOf(callee.Pkg, callee.Name)
}

// TypeName returns the name of a type.
func TypeName(t *ir.Type) Name { return nameOf(t.Pkg, t.Name) }

// FieldName returns the name of a field.
func FieldName(t *ir.Type, field string) Name {
	if Of(t.Pkg) == nil {
		return Name{}
	}
	return nameOf(t.Pkg, t.Name+"."+field)
}

// Is reports whether a row's name means n. A row "*.Member" means that member of any type.
func (n Name) Is(row string) bool {
	if pkg, name, ok := strings.Cut(row, "/"); ok {
		return pkg == n.pkg && name == n.name
	}
	if member, ok := strings.CutPrefix(row, "*"); ok {
		return strings.HasSuffix(n.name, member)
	}
	return n.Library != nil && row == n.name
}

// In reports whether n is in one of its library's lists.
func (n Name) In(list func(*Library) []string) bool {
	return n.Library != nil && slices.ContainsFunc(list(n.Library), n.Is)
}

type row interface{ rowName() string }

func (r Result) rowName() string  { return r.Name }
func (r Message) rowName() string { return r.Name }
func (r Request) rowName() string { return r.Name }
func (r Handler) rowName() string { return r.Name }
func (r Choice) rowName() string  { return r.Name }

// Find returns the row for n in one of its library's tables, or nil.
func Find[R row](n Name, table func(*Library) []R) *R {
	if n.Library == nil {
		return nil
	}
	rows := table(n.Library)
	for i := range rows {
		if n.Is(rows[i].rowName()) {
			return &rows[i]
		}
	}
	return nil
}

// IsWrapper reports whether a function only dresses its argument: as an optional, a pointer, a union or a document.
func IsWrapper(callee *ir.Callee) bool {
	switch callee.Name {
	case "String", "Bool", "Int", "Float", "F", "Opt", "NewOpt", "Ptr", "Of", "StringPtr", "BoolPtr", "ToString", "ToBool",
		"ToPointer", "NewLazyDocument", "NewStep", "NewToolChoice", "NewFunctionResultStepResultUnion", "ToMap", "Get":
		return Of(callee.Pkg) != nil && (callee.Name != "Get" || strings.HasPrefix(callee.Recv, "ToolCall")) ||
			Beneath(callee.Pkg, "github.com/aws/aws-sdk-go-v2/aws", "github.com/aws/smithy-go/ptr")
	}
	return false
}

func names(list string) []string { return strings.Fields(list) }

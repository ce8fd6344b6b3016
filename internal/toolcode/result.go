package toolcode

import (
	"cmp"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Result is a place where a tool result is built.
type Result struct {
	// At is a literal, a call of a library's constructor, or a call of the project's own helper.
	At       *ir.Value
	Row      *sdk.Result
	Library  *sdk.Library // nil for a hand-rolled or home-made type
	Protocol *sdk.Protocol
	// Own is set for a type of the project's that is not itself sent, but translated by an adapter.
	Own bool
	// Inner is the result in the helper that At calls, if it calls one.
	Inner *Result

	// What is put in each member. For a helper's call these are its arguments where they decide
	// the member, and otherwise the helper's own values.
	IDs, Tools, Texts, Flags []*ir.Value

	roles []*ir.Value
	fixed sdk.Fixed
}

// A Flag is what a result says of failure.
type Flag uint8

// The states of a result's flag.
const (
	NoFlag Flag = iota // the destination has none
	FlagOff
	FlagOn
	FlagVaries
)

// Flag tells whether the result is marked as a failure.
func (r *Result) Flag() Flag {
	if r.Row.Flag == "" && r.fixed == sdk.NotFixed {
		return NoFlag
	}
	on, off := r.fixed == sdk.Failure, false
	for _, v := range r.Flags {
		text, isConst := Unwrapped(v).Const()
		switch {
		case !isConst:
			return FlagVaries
		case text != r.FailsWith():
			off = true
		case v.Block != r.built().At.Block && v.Func() == r.built().At.Func():
			return FlagVaries // set on some paths only
		default:
			on = true
		}
	}
	switch {
	case on && off:
		return FlagVaries
	case on || len(r.Flags) == 0 && r.FailsWith() == "false":
		return FlagOn
	}
	return FlagOff
}

// FailsWith returns the constant that marks the result as a failure.
func (r *Result) FailsWith() string { return cmp.Or(r.Row.FailsWith, "true") }

// FlagName names the flag as the result's reader knows it.
func (r *Result) FlagName() string {
	if r.At.Op == ir.OpNew {
		return r.Row.Flag
	}
	return "the error flag"
}

// IsRejectedIfEmpty reports whether the API refuses the result when it has no text.
func (r *Result) IsRejectedIfEmpty() bool {
	return r.Protocol.RejectsEmpty && r.Flag() == FlagOn && !r.Own
}

// built returns the literal or library call beneath any helpers.
func (r *Result) built() *Result {
	for r.Inner != nil {
		r = r.Inner
	}
	return r
}

// LibraryName names the result's library, or the lack of one.
func (r *Result) LibraryName() string { return LibraryName(r.Library, !r.Own) }

type results struct {
	resultAt map[*ir.Value]*Result
	shapes   map[string]*shape // by type ID
	// geminiTypes holds the names of the project's types that stand under the key functionResponse.
	geminiTypes map[string]bool
	sighted     map[*ir.Package]bool
}

// ResultAt returns the result that v builds, or nil.
func (c *Code) ResultAt(v *ir.Value) *Result { return c.resultAt[v] }

// A shape is what makes a type a result.
type shape struct {
	row     *sdk.Result
	library *sdk.Library
	own     bool
	// unproven marks a home-made type that counts only once it is seen to reach a real result.
	unproven bool
	// union marks a type that also serves for other content.
	union bool
}

// ResultRow returns the description of a result type, or nil for another type.
func (c *Code) ResultRow(t *ir.Type) *sdk.Result {
	if s := c.shapeOf(t); s != nil && !s.unproven {
		return s.row
	}
	return nil
}

// ReadyMade returns the result that v is by its type alone, wherever it was built; or nil.
func (c *Code) ReadyMade(v *ir.Value) *Result {
	s := c.shapeOf(v.Type)
	if s == nil || s.unproven || s.union || s.row.Role != "" {
		return nil
	}
	r := newResult(v, s.row, s.library)
	r.Own, r.IDs = s.own, []*ir.Value{v}
	return r
}

func (c *Code) shapeOf(t *ir.Type) *shape {
	if t.Kind != ir.Struct {
		return nil
	}
	s, known := c.shapes[t.ID]
	if !known {
		s = c.newShape(t)
		c.shapes[t.ID] = s
	}
	return s
}

func (c *Code) newShape(t *ir.Type) *shape {
	_, hasText := t.Field("Text")
	_, hasType := t.Field("Type")
	union := hasText && hasType
	if name := sdk.TypeName(t); name.Library != nil {
		if row := sdk.Find(name, func(l *sdk.Library) []sdk.Result { return l.ResultTypes }); row != nil {
			return &shape{row: row, library: name.Library, union: union}
		}
		return nil
	}
	marks := sdk.MarksOf(t)
	if sdk.IsObserver(t) && marks["role"] == "" {
		return nil
	}
	if row := sdk.GeminiWireResult(marks); row != nil && (c.geminiTypes[t.Name] || t.Name == "" && marks["name"] != "") {
		return &shape{row: row}
	}
	if row := sdk.WireResult(marks); row != nil {
		if named := sdk.NamedResult(t); named != nil {
			row.Flag = cmp.Or(row.Flag, named.Flag)
			if len(row.ID) == 0 && row.Role != "" {
				row.ID = named.ID
			}
		}
		return &shape{row: row, union: len(row.ID) > 0 && (marks["type"] != "" && len(marks) > 4 || union)}
	}
	pkg := c.Package(t.Pkg)
	if pkg == nil {
		return nil
	}
	if row := sdk.NamedResult(t); row != nil {
		sdkInSight := slices.ContainsFunc(pkg.Imports, func(path string) bool { return sdk.Of(path) != nil })
		return &shape{row: row, own: true, unproven: sdkInSight, union: len(row.ID) > 0 && (union || row.Message)}
	}
	if flag := sdk.FlagField(t); flag != "" {
		return &shape{row: &sdk.Result{Flag: flag, Protocol: sdk.Neutral}, own: true, unproven: true}
	}
	return nil
}

// Package choices finds where a program decides whether the model must call a tool,
// and what else holds for the requests that carry each decision.
package choices

import (
	"go/token"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A Choice is one decision, as it arrives at one place that takes a tool choice.
type Choice struct {
	Mode sdk.Mode
	// At is where the program decides: Spelt, or the constant that an adapter translates into it.
	At *ir.Value
	// Spelt is the constant or literal that says the mode.
	Spelt *ir.Value
	// Flaw says what is wrong with an invalid choice.
	Flaw Flaw
	// Accepted lists the modes that could stand in the place of an unknown one.
	Accepted []string

	form
	way   *step       // from At back to where the reading began
	tools []*ir.Value // what names the tools allowed
	sole  bool        // nothing but forced choices arrive where it does
}

// A Flaw is a reason for which a choice is invalid.
type Flaw uint8

// The flaws.
const (
	Flawless Flaw = iota
	UnknownMode
	NoName
	WrongShape  // a bare string where an object belongs, or the reverse
	LimitOnNone // disable_parallel_tool_use beside the type none
)

// Forces reports whether the model must call a tool.
func (c *Choice) Forces() bool { return c.Mode == sdk.Forced || c.Mode == sdk.Named }

// Steps returns the places that the choice passes on its way into a request.
func (c *Choice) Steps() []lint.Step {
	var steps []lint.Step
	if c.At != c.Spelt {
		steps = append(steps, lint.Step{At: c.Spelt.Place(), Message: "it is translated into this choice"})
	}
	if len(c.slots) > 0 {
		steps = append(steps, lint.Step{At: c.slots[0].at.Place(), Message: "the choice is set here"})
	}
	return steps
}

// Choices is all that a program decides about tool choice.
type Choices struct {
	All []*Choice

	code  *toolcode.Code
	quote func(ir.Place) string
	byAt  map[*ir.Value][]*Choice
	// assignments remembers what assignmentsNear has found.
	assignments map[*ir.Func][]*ir.Value
	// governing marks the blocks entered by a condition on which a request, or its tools, depend.
	governing map[*ir.Block]bool
	surveyed  map[*ir.Func]bool
	fieldUses *fieldUses
}

// Of returns the choices of the program that pass checks.
func Of(pass *lint.Pass) *Choices {
	return lint.Shared(pass, func(code *toolcode.Code) *Choices {
		cs := &Choices{
			code: code, quote: pass.Quote, byAt: map[*ir.Value][]*Choice{},
			assignments: map[*ir.Func][]*ir.Value{}, governing: map[*ir.Block]bool{}, surveyed: map[*ir.Func]bool{},
		}
		cs.find(pass)
		return cs
	})
}

// find reads every place that takes a choice. A place that is part of a larger choice counts
// only with that one, where the conditions on it and the rest of the request can be seen.
func (cs *Choices) find(pass *lint.Pass) {
	var readers []*reader
	parts := map[*ir.Value]bool{}
	for v := range cs.code.Values(ir.OpConst, ir.OpNew, ir.OpCall, ir.OpStore) {
		if !cs.takesChoice(v) {
			continue
		}
		r := cs.newReader(v)
		r.begin(v)
		readers = append(readers, r)
		for _, part := range r.parts {
			// An importer cannot change what is reported of a package that a driver has already checked.
			parts[part] = parts[part] || part != v && packageOf(part) == packageOf(v)
		}
	}
	for _, r := range readers {
		if parts[r.root] || inTable(r.root) || isDiscarded(r.root) {
			continue
		}
		if r.recognised != nil {
			pass.Recognised(r.root.Place(), "choice", r.recognised.libraryName(), r.recognised.Protocol().Name)
		}
		sole := r.onlyForces()
		for _, c := range r.found {
			if c.Forces() && cs.isUnusedPreset(c.At) {
				continue
			}
			c.sole = sole
			cs.All = append(cs.All, c)
			cs.byAt[c.At] = append(cs.byAt[c.At], c)
		}
	}
	// A word that one provider's adapter understands is not meant for another's.
	cs.All = slices.DeleteFunc(cs.All, func(c *Choice) bool {
		return c.Flaw == UnknownMode && slices.ContainsFunc(cs.byAt[c.At], func(other *Choice) bool {
			return other.Mode != sdk.Invalid && other.library != nil
		})
	})
}

// Nearby returns the places in the deciding function that the decision passes, such as the field that takes it.
func (cs *Choices) Nearby(c *Choice) []ir.Place {
	var places []ir.Place
	for _, same := range cs.byAt[c.At] {
		for _, s := range same.slots {
			if s.at.Func().Outermost() == c.At.Func().Outermost() {
				places = append(places, s.at.Place())
			}
		}
	}
	return places
}

func packageOf(v *ir.Value) *ir.Package { return v.Func().File.Package }

// isDiscarded reports whether v is a literal that is only there for its type, as in var _ Choice = &Any{}.
func isDiscarded(v *ir.Value) bool { return v.Op == ir.OpNew && len(v.Uses) == 0 }

// isUnusedPreset reports whether v makes up a variable of the project's own choice type that only its importers may use.
func (cs *Choices) isUnusedPreset(v *ir.Value) bool {
	for _, use := range v.Uses {
		if use.Op != ir.OpStore || use.Args[1] != v {
			continue
		}
		target := use.Args[0]
		if target.Op != ir.OpGlobal {
			return use.Is(ir.Literal) && cs.isUnusedPreset(target)
		}
		_, name := target.Global()
		return isOwnChoice(target.Type) && token.IsExported(name) && cs.fields().mentions[target.Text] == 1
	}
	return false
}

// inTable reports whether v is, or fills, a choice that is an entry in a literal table of choices.
func inTable(v *ir.Value) bool {
	if v.Op == ir.OpStore {
		if v = v.Args[0]; !sdk.IsChoiceType(v.Type) {
			return false
		}
	}
	for _, use := range v.Uses {
		if use.Op == ir.OpStore && use.Is(ir.Literal) && use.Args[1] == v {
			table := use.Args[0].Type
			return table.Elem != nil && !use.Args[0].Is(ir.Packed) && sdk.IsChoiceType(table.Elem) && sdk.SlotNamed(use.Key()) == sdk.NoSlot || inTable(use)
		}
	}
	return false
}

// nameOfConstant returns the identifier, if any, with which a constant is written.
func (cs *Choices) nameOfConstant(v *ir.Value) string {
	text := cs.quote(v.Place())
	return text[strings.LastIndexByte(text, '.')+1:]
}

// Operand returns the text of a decision for a message. A bare true comes with the field that it sets.
func (cs *Choices) Operand(c *Choice) string {
	if v := c.At; v.Type.Kind == ir.Bool && len(v.Uses) == 1 && v.Uses[0].Op == ir.OpStore {
		return cs.quote(v.Uses[0].Place())
	}
	if c.At.Type.Kind == ir.Bool && c.way.next != nil && c.way.next.value.Op == ir.OpParam {
		return c.way.next.value.Text + " = " + cs.quote(c.At.Place())
	}
	if key := textChoice(c.At); key != "" {
		return "tool_choice " + key
	}
	if v := c.At; v.Op == ir.OpNew && v.Type.Name != "" {
		return ir.PackageName(v.Type.Pkg) + "." + v.Type.Name
	}
	return cs.quote(c.At.Place())
}

// Package arguments finds the places where a program trusts the arguments that a model sends.
package arguments

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

// A Use is an operation on a call's arguments.
type Use struct {
	At *ir.Value
	// Way leads from where the arguments are taken from the call to At.
	Way []*ir.Value
}

// BareAssertions returns the type assertions on arguments that panic if the model sends another type, or nothing.
func BareAssertions(code *toolcode.Code) []Use {
	var uses []Use
	schemas := &schemas{code: code}
	untyped := code.FollowArguments(isTyped)
	earlier := map[tested][]*ir.Value{}
	for v := range code.Values(ir.OpAssert) {
		if v.Args[0].Type.Kind != ir.Any {
			continue
		}
		key := testedBy(v)
		settled := slices.ContainsFunc(earlier[key], func(test *ir.Value) bool { return test.Is(ir.Checked) || test.Precedes(v) })
		if !settled {
			earlier[key] = append(earlier[key], v)
		}
		if settled || v.Is(ir.Checked) || !isDecodedType(v.Type) {
			continue
		}
		way := untyped.WayTo(v.Args[0])
		if way != nil && !isVouchedFor(code, way, v) && !readsOwnRecord(code, way, v) && !schemas.guarantee(way[0], key.member, v) {
			uses = append(uses, Use{v, append(way, v)})
		}
	}
	return uses
}

// IsPresent reports whether the operand of an assertion is known to have been sent.
func IsPresent(assertion *ir.Value) bool {
	operand, key := assertion.Args[0].Bare(), testedBy(assertion)
	if operand.Op == ir.OpNext {
		return true
	}
	for g := range assertion.Block.NearGuards {
		cond, holds := g.Plain()
		if v, isNil := g.NilTest(); v != nil && !isNil && placeOf(v) == key.place || holds && cond.Op == ir.OpOK && placeOf(cond.Args[0]) == key.place {
			return true
		}
	}
	return false
}

// NeverHolds reports whether an assertion is to a type that decoding JSON into an empty interface does not produce.
func NeverHolds(assertion *ir.Value) bool {
	switch t := assertion.Type; t.Kind {
	case ir.Number:
		return t.ID != "float64"
	case ir.Slice, ir.Map:
		return t.Elem.Kind != ir.Any
	}
	return false
}

// A place identifies a value, so that two readings of one member are the same.
type place struct {
	object, index *ir.Value
	member        string
}

func placeOf(v *ir.Value) place {
	p := place{object: v.Bare()}
	if v = p.object; v.Op == ir.OpIndex || v.Op == ir.OpField {
		if p.object, p.member = flow.Root(v), v.Key(); p.member == "" {
			p.index = v.Subscript().Bare()
		}
	}
	if p.object.IsCall() && toolcode.IsAccessor(p.object) && len(p.object.Args) == 1 {
		p.object = flow.Root(p.object.Args[0])
	}
	return p
}

type tested struct {
	place
	typeID string
}

func testedBy(assertion *ir.Value) tested {
	return tested{placeOf(assertion.Args[0]), assertion.Type.ID}
}

// isTyped reports whether v gives an argument a definite type, or picks it for a map or list of the program's own.
func isTyped(v *ir.Value) bool {
	if v.Op == ir.OpStore {
		into, value := v.Args[0].Type, v.Args[1].Bare()
		copiesAll := value.Op == ir.OpNext
		return into.Kind == ir.Map && !copiesAll || into.Kind == ir.Slice && into.Elem.Kind == ir.Any
	}
	return v.Op == ir.OpAssert && (v.Type.Kind == ir.String || v.Type.IsScalar())
}

// isDecodedType reports whether JSON could be taken for a value of t. What has another type, the program put there itself.
func isDecodedType(t *ir.Type) bool {
	return t.Name == "" && t.Kind != ir.Function && t.Kind != ir.Chan && t.Kind != ir.Interface && t.Kind != ir.Any && t.Element().Name == ""
}

// isVouchedFor reports whether, on the way to an assertion, the program has the argument checked or sets it itself.
func isVouchedFor(code *toolcode.Code, way []*ir.Value, assertion *ir.Value) bool {
	member := testedBy(assertion).member
	if source := way[0]; len(source.Args) > 0 {
		way = append([]*ir.Value{source.Args[0]}, way...) // the call itself
	}
	return slices.ContainsFunc(way, func(v *ir.Value) bool {
		return slices.ContainsFunc(usesOf(v), func(use *ir.Value) bool {
			switch {
			case use.Op == ir.OpStore:
				return member != "" && use.Key() == member && use.Args[0].Type.Kind == ir.Map && placeOf(use.Args[0]) == placeOf(v) &&
					(use.Func() != assertion.Func() || use.Precedes(assertion))
			case !use.IsCall() || toolcode.IsAccessor(use) || code.Target(use) == assertion.Func() || use.Func() == assertion.Func() && !use.Precedes(assertion):
				return false
			}
			// Some validators take their input through a loader.
			loaded := code.Target(use) == nil && slices.ContainsFunc(use.Uses, validates)
			return validates(use) || loaded || v.Type.Kind != ir.Struct && testsType(code, use, assertion)
		})
	})
}

// readsOwnRecord reports whether an assertion is on a member of a map that the program builds itself,
// and which only an argument of an unforeseen shape could stand in for.
func readsOwnRecord(code *toolcode.Code, way []*ir.Value, assertion *ir.Value) bool {
	read := assertion.Args[0].Bare()
	if read.Op != ir.OpIndex || read.Key() == "" || !slices.ContainsFunc(way, func(v *ir.Value) bool {
		return (v.Op == ir.OpIndex || v.Op == ir.OpNext) && v.Type.Kind == ir.Any && v != read
	}) {
		return false
	}
	return slices.ContainsFunc(code.Identity.From(read.Args[0]).Ends(), func(end *flow.Node) bool {
		return end.Value.Op == ir.OpNew && end.Value.Is(ir.Literal) && len(code.Member(end.Value, read.Key())) > 0
	})
}

// usesOf returns the operations on v, and on other readings of the same member.
func usesOf(v *ir.Value) []*ir.Value {
	const nearby = 64 // keeps the cost linear in a function that reads very many arguments
	first := func(values []*ir.Value) []*ir.Value { return values[:min(len(values), nearby)] }
	readings := []*ir.Value{v}
	if v.Op == ir.OpField || v.Op == ir.OpIndex || v.IsCall() && toolcode.IsAccessor(v) {
		readings = slices.DeleteFunc(slices.Clone(first(v.Args[0].Uses)), func(other *ir.Value) bool {
			return other == v || other.Op != v.Op || placeOf(other) != placeOf(v)
		})
		readings = append(readings, v)
	}
	var uses []*ir.Value
	for _, reading := range readings {
		for _, use := range first(reading.Uses) {
			if use.Op == ir.OpMention && len(use.Uses) == 1 {
				use = use.Uses[0]
			}
			uses = append(uses, use)
		}
	}
	return uses
}

var (
	validatingVerbs = words.List("validate")
	checkingVerbs   = words.List("check, verify, require, ensure")
)

func validates(v *ir.Value) bool {
	if !v.IsCall() {
		return false
	}
	_, name := toolcode.CalledName(v)
	return validatingVerbs.Begins(name)
}

// testsType reports whether a call that is given arguments may test them for the type that an assertion wants.
func testsType(code *toolcode.Code, call, assertion *ir.Value) bool {
	target := code.Target(call)
	switch _, name := toolcode.CalledName(call); {
	case checkingVerbs.Begins(name) && call.ErrorOf() != nil:
		return true
	case call.Func() != assertion.Func():
		return false
	case target == nil:
		return call.Op == ir.OpCall && call.Callee.Pkg == "reflect"
	case call.Type.Kind != ir.Bool && !call.Type.IsError:
		return false
	}
	for v := range target.Values {
		if v.Op == ir.OpAssert && v.Is(ir.Checked) && v.Type.ID == assertion.Type.ID {
			return true
		}
	}
	return false
}

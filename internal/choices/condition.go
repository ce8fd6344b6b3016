package choices

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
	"github.com/toolvet/toolvet/internal/words"
)

var choiceWords = words.List(`choice, force, forced, forces, forcing, require, required, requires, must, mandatory, any,
	tool mode, tools mode, tool use, call mode, calling, tool policy, call only, calls only, tool only, tools only`)

// modeWords say less: that a value selects among ways of working.
var modeWords = words.List("mode, policy, strategy, behavior, behaviour")

// test returns the gate that a condition with the given outcome is, or nil.
func (r *reader) test(c *Choice, cond *ir.Value, holds bool) *gate {
	guard := ir.Guard{Cond: cond, Holds: holds}
	cond, holds = guard.Plain()
	if list, empty := toolcode.LengthTest(guard, 0); list != nil {
		return r.presence(c, list, !empty)
	}
	if x, y, equal := guard.Comparison(); x != nil {
		return r.comparison(c, x, y, equal)
	}
	switch {
	case cond.Op == ir.OpBinary && cond.Text == "&&" && holds:
		if g := r.test(c, cond.Args[0], true); g != nil {
			return g
		}
		return r.test(c, cond.Args[1], true)
	case cond.Calls("strings.EqualFold"):
		return r.comparison(c, cond.Args[0].Bare(), cond.Args[1].Bare(), holds)
	case cond.Op == ir.OpOK && cond.Args[0].Op == ir.OpAssert:
		assertion := cond.Args[0]
		if option := assertion.Args[0].Bare(); holds && isOption(option) && choiceWords.In(nameOf(option)+" "+assertion.Type.Name) {
			return &gate{option: option, says: true, opens: func(source *ir.Value) bool { return source.Type.ID == assertion.Type.ID }}
		}
	case isOption(cond) && !r.isOwnState(cond):
		return equals(cond, strconv.FormatBool(holds), true, choiceWords.In(nameOf(cond)))
	case cond.Op == ir.OpCall && holds:
		// Some other test of the caller's choice, such as whether a list contains it.
		for _, arg := range cond.Args {
			if option := withoutFolding(arg.Bare()); isOption(option) && option.Type.Kind == ir.String && choiceWords.In(nameOf(option)) {
				return &gate{option: option, says: true, opens: func(source *ir.Value) bool { return sdk.ForcesByDefinition(source.Text) }}
			}
		}
	}
	return nil
}

func (r *reader) comparison(c *Choice, x, y *ir.Value, equal bool) *gate {
	x = withoutFolding(x)
	says := choiceWords.In(nameOf(x))
	switch {
	case isBlank(y):
		return r.presence(c, x, !equal)
	case y.Op != ir.OpConst, y.Text == "none" && !equal: // to force unless told none is a choice of its own
		return nil
	case y.Type.Kind == ir.Bool && isOption(x):
		return equals(x, y.Text, equal, says)
	case y.Type.Kind == ir.Number && x.Type.Name == "" && !says:
		return nil
	}
	says = says || choiceWords.In(y.Text) || y.Type.Kind == ir.Number && choiceWords.In(r.nameOfConstant(y)) ||
		sdk.WireType.ModeOf(y.Text) != sdk.Invalid && (y.Text == "auto" || c.Mode == sdk.Named && equal)
	if says && (isOption(x) || x.Op == ir.OpCall || x.Op == ir.OpExtract) || isOption(x) && equal && modeWords.In(nameOf(x)) {
		return equals(x, y.Text, equal, says)
	}
	return nil
}

func equals(option *ir.Value, text string, equal, says bool) *gate {
	return &gate{option: option, says: says, opens: func(source *ir.Value) bool {
		return source.Op == ir.OpConst && strings.EqualFold(source.Text, text) == equal && (equal || source.Text != "")
	}}
}

// presence returns the gate for a test of whether an option is given at all, or nil.
func (r *reader) presence(c *Choice, option *ir.Value, given bool) *gate {
	namesTool := slices.ContainsFunc(c.tools, func(tool *ir.Value) bool {
		for input := range r.code.Inputs(tool, nil) {
			if sameOption(input, option) {
				return true
			}
		}
		return false
	})
	if !given || !isOption(option) || !namesTool && !choiceWords.In(nameOf(option)) {
		return nil
	}
	return &gate{option: option, says: namesTool, opens: func(source *ir.Value) bool {
		return (source.Op == ir.OpConst || source.Op == ir.OpNew) && !isBlank(source)
	}}
}

// isOption reports whether v is something that a caller or a configuration can set.
func isOption(v *ir.Value) bool {
	switch v = toolcode.Unwrapped(v); v.Op {
	case ir.OpParam, ir.OpField, ir.OpGlobal, ir.OpIndex, ir.OpAssert, ir.OpJoin, ir.OpPhi:
		return true
	}
	if v.Is(ir.Zero) && v.Type.Kind == ir.String {
		return true // a decoder or a flag fills it
	}
	call, _ := v.Producer()
	return call != nil && call.Op == ir.OpCall && (choiceWords.In(call.Callee.Name) && !judges(call) || settingReaders.In(call.Callee.Name))
}

var judgingVerbs = words.List("should, needs, requires, must, supports, can")

// judges reports whether a call works a choice out from something else, as requiresTool(question) does.
func judges(call *ir.Value) bool {
	return judgingVerbs.Begins(call.Callee.Name) && slices.ContainsFunc(call.Args, func(arg *ir.Value) bool {
		return (arg.Type.Kind == ir.String || arg.Type.Kind == ir.Number) && !choiceWords.In(nameOf(arg)) && !modeWords.In(nameOf(arg))
	})
}

// isOwnState reports whether v is a field that its function keeps up itself, such as whether this is the first turn.
func (cs *Choices) isOwnState(v *ir.Value) bool {
	if v.Op == ir.OpField && !choiceWords.In(v.Text) {
		for _, store := range cs.assignmentsNear(v.Func()) {
			if fieldOf(store) == fieldOf(v) {
				return true
			}
		}
	}
	return false
}

// settingReaders name the functions that read a flag, the environment or a configuration.
var settingReaders = words.List("bool, getenv, env, flag, config, option, setting, get string")

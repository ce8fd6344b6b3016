package choices

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A reader finds the choices that arrive at one place.
type reader struct {
	walker
	root  *ir.Value
	found []*Choice
	parts []*ir.Value // the places within the choices that take a choice themselves
	// recognised is the form of the first choice seen, be it one that only configuration can select.
	recognised *form
	inside     map[*ir.Value]bool // the objects being read, one of which may contain itself
	traced     map[tracedGate]bool
}

func (cs *Choices) newReader(root *ir.Value) *reader {
	return &reader{walker: walker{Choices: cs}, root: root, inside: map[*ir.Value]bool{}, traced: map[tracedGate]bool{}}
}

func (r *reader) onlyForces() bool {
	return !r.unknown && len(r.found) > 0 && !slices.ContainsFunc(r.found, func(c *Choice) bool { return !c.Forces() })
}

func (r *reader) read(v *ir.Value, way *step, f form) {
	r.sources(v, way, func(source *step) { r.readSource(source, f) })
}

// readStore reads a store into a slot, or into a member of a library's choice.
func (r *reader) readStore(store *ir.Value, way *step, f form) {
	holder := store.Args[0]
	r.parts = append(r.parts, store)
	if kind := slotOf(store); kind != sdk.NoSlot {
		f = r.slotForm(f, store, holder, store.Text, kind)
	}
	if library := sdk.Of(holder.Type.Pkg); library != nil {
		f.library, f.row, f.named, f.wire = library, rowOf(store), nil, true
		if f.row != nil {
			f.named = r.toolsBeside(holder, f.row)
		} else if store.Args[1].Type.IsScalar() || store.Args[1].Type.Kind == ir.String {
			return
		}
	}
	if len(f.slots) == 0 {
		f.slots = []slot{{at: store}}
	}
	r.read(store.Args[1], &step{value: store, next: way}, f)
}

func (r *reader) toolsBeside(object *ir.Value, row *sdk.Choice) []*ir.Value {
	var tools []*ir.Value
	if object.Op == ir.OpCall {
		if arg := object.Arg(row.Tool...); arg != nil && !isBlank(arg) {
			tools = append(tools, arg)
		}
		return tools
	}
	for _, store := range r.assignmentsNear(object.Func()) {
		// Two reads of one field are two values.
		if target := store.Args[0]; target != object && target.Op == ir.OpField && target.Type.ID == object.Type.ID && fills(store, row.Tool...) {
			tools = append(tools, store.Args[1])
		}
	}
	for _, store := range storesOf(object, row.Tool...) {
		tools = append(tools, store.Args[1])
	}
	return slices.DeleteFunc(tools, isBlank)
}

func (r *reader) readSource(way *step, f form) {
	v := way.value
	if r.inside[v] {
		return
	}
	r.inside[v] = true
	defer delete(r.inside, v)
	switch {
	case v.Op == ir.OpCall && sdk.Of(v.Callee.Pkg) != nil:
		r.readCall(way, f)
	case v.Op == ir.OpNew && sdk.Of(v.Type.Pkg) != nil:
		r.readLibraryObject(way, f)
	case v.Op == ir.OpNew && f.slot != sdk.NoSlot:
		r.readOwnObject(way, f)
	case v.Op == ir.OpConst && !isBlank(v) && (f.row != nil || f.slot == sdk.ChoiceSlot && f.library == nil || f.slot == sdk.CallingConfig):
		r.readConstant(way, f)
	default:
		r.unknown = true
	}
}

func (r *reader) readCall(way *step, f form) {
	call := way.value
	name := sdk.FuncName(call.Callee)
	r.parts = append(r.parts, call)
	switch row := sdk.ChoiceRow(name); {
	case sdk.IsJSONSetter(call.Callee):
		r.readJSONSetter(way, f)
	case row == nil:
		f.row = nil
		for _, arg := range call.Args {
			if arg.Type.Kind == ir.Struct {
				r.read(arg, way, f)
			}
		}
		r.unknown = r.unknown || len(r.found) == 0
	case row.Values == nil:
		f.library = name.Library
		r.decideByRow(row, way, f)
	default:
		f = f.into(call, nil, sdk.ChoiceSlot)
		f.library, f.row, f.wire, f.named = name.Library, row, true, r.toolsBeside(call, row)
		r.read(call.Args[0], way, f)
	}
}

func (r *reader) readJSONSetter(way *step, f form) {
	call := way.value
	path, _ := call.Arg("key").Const()
	if key, member, _ := strings.Cut(path, "."); sdk.SlotNamed(key) == sdk.ChoiceSlot && (member == "" || member == "type") {
		f = f.into(call, nil, sdk.ChoiceSlot)
		f.library, f.wire = sdk.Of(call.Callee.Pkg), true
		f.row = f.wireRows().bare
		if member == "type" {
			f.row, f.named = f.wireRows().typed, []*ir.Value{call} // another option may set the name
		}
		r.read(call.Arg("value"), way, f)
	}
}

func (r *reader) readLibraryObject(way *step, f form) {
	object := way.value
	name := sdk.TypeName(object.Type)
	r.parts = append(r.parts, object)
	f.library = name.Library
	if row := sdk.ChoiceRow(name); row != nil {
		// Each of Anthropic's variants has a Type that is sent in place of its own.
		for _, store := range storesOf(object, "type") {
			text, _ := toolcode.Unwrapped(store.Args[1]).Const()
			if f.Protocol() == sdk.Anthropic && text != "" && sdk.AnthropicType.ModeOf(text) != row.Mode {
				f.row, f.wire = sdk.AnthropicType, true
				r.read(store.Args[1], way, f)
				return
			}
		}
		r.decideByRow(row, way, f)
		return
	}
	before := len(r.parts)
	for store := range object.Stores {
		if rowOf(store) != nil || slotOf(store) != sdk.NoSlot || f.slot != sdk.ToolConfig && store.Args[1].Type.Kind == ir.Struct {
			r.readStore(store, way, f)
		}
	}
	r.unknown = r.unknown || len(r.parts) == before
}

// decideByRow records the mode for which a library's type or function stands.
func (r *reader) decideByRow(row *sdk.Choice, way *step, f form) {
	if len(row.Tool) == 0 {
		r.record(Choice{Mode: row.Mode, Spelt: way.value, form: f}, way)
	} else {
		r.decide(row.Mode, way, f, r.toolsBeside(way.value, row))
	}
}

// decide records that the source at the start of a way spells a mode.
func (r *reader) decide(mode sdk.Mode, way *step, f form, tools []*ir.Value) {
	c := Choice{Mode: mode, Spelt: way.value, form: f, tools: tools}
	switch {
	case mode == sdk.Forced && len(tools) > 0:
		c.Mode = sdk.Named
	case mode == sdk.Named && r.lacksName(way.value, tools):
		c.Mode, c.Flaw = sdk.Invalid, NoName
	case mode == sdk.Invalid:
		// A table of modes has an entry for the named choice, which is seldom looked up.
		if r.screened(way) || way.passes(ir.OpIndex) && sdk.WireType.ModeOf(way.value.Text) == sdk.Named {
			r.unknown = true
			return
		}
		c.Flaw, c.Accepted = UnknownMode, f.row.Spellings()
		if f.row == sdk.NoText || f.row == sdk.OpenAIType {
			c.Flaw = WrongShape
		}
	}
	r.record(c, way)
}

// record adds a choice for each place that decides on it.
func (r *reader) record(c Choice, way *step) {
	if r.recognised == nil {
		r.recognised = &c.form
	}
	add := func(decider *step) {
		c := c
		c.At, c.way = decider.value, decider
		r.found = append(r.found, &c)
	}
	if c.Forces() {
		r.deciders(&c, way, add)
	} else {
		add(way)
	}
}

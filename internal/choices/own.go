package choices

import (
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// modeMembers are the names under which a hand-rolled or home-made choice keeps its mode.
var modeMembers = []string{"type", "mode", "kind"}

const oneCallMember = "disableParallelToolUse"

// readOwnObject reads a map, or a struct that no library declares.
func (r *reader) readOwnObject(way *step, f form) {
	object := way.value
	// A field that only Anthropic has tells the protocol as well as tags do.
	mirrors := object.Type.Kind == ir.Struct && len(membersOf(object.Type, []string{oneCallMember})) > 0
	f.wire = (f.wire || f.final) && (len(sdk.MarksOf(object.Type)) > 0 || mirrors) || f.wire && object.Type.Kind == ir.Map
	if r.code.Method(object.Type, "MarshalJSON") != nil {
		f.wire = false // the method translates it
	}
	understood := false
	for store := range object.Stores {
		within, inner := &step{value: store, next: way}, f
		switch {
		case slotOf(store) != sdk.NoSlot:
			r.readStore(store, way, f)
		case f.slot == sdk.ToolConfig:
			continue
		case fills(store, modeMembers...):
			inner.named = r.toolsBeside(object, namingRow(f))
			inner.hasName = len(membersOf(object.Type, sdk.WireType.Tool)) > 0
			if inner.row = memberRow(store, f); !f.wire {
				inner.library, inner.row = nil, nil
			}
			r.sources(store.Args[1], within, func(source *step) { r.readMode(source, object, inner) })
		case fills(store, "allowedTools") && store.Args[1].Type.Element() == store.Args[1].Type:
			r.read(store.Args[1], within, f)
		// Bedrock's variants are keys.
		case fills(store, "any", "ofAny") && !store.Args[1].IsNil() && !store.Args[1].Type.IsScalar():
			r.decide(sdk.Forced, within, f, nil)
		case fills(store, "tool") && len(storesOf(object, modeMembers...)) == 0 && f.wire && store.Args[1].Op == ir.OpNew:
			r.decide(sdk.Named, within, f, store.Args[1:2])
		default:
			continue
		}
		understood = true
	}
	switch {
	case understood:
	case f.slot == sdk.ChoiceSlot && sdk.IsChoiceType(object.Type) && namesForcing(object.Type.Name):
		r.decide(sdk.Forced, way, f, nil)
	default:
		r.unknown = true
	}
}

// readMode reads a source of the member that holds an object's mode.
func (r *reader) readMode(way *step, object *ir.Value, f form) {
	if way.value.IsConst("none") && f.wire && f.row != sdk.WireGeminiMode && r.limitsCalls(object, way) {
		r.record(Choice{Flaw: LimitOnNone, Spelt: way.value, form: f}, way)
		return
	}
	r.readSource(way, f)
}

// limitsCalls reports whether disable_parallel_tool_use is sure to be sent with the mode that a way brings.
func (r *reader) limitsCalls(object *ir.Value, mode *step) bool {
	for _, store := range storesOf(object, oneCallMember) {
		values, only := r.code.Constants(store.Args[1])
		sent := object.Type.Kind == ir.Map || only && len(values) == 1 && values[0].Text == "true"
		if sent && store.Block.Dominates(object.Block) && !r.screened(mode) {
			return true
		}
	}
	return false
}

// memberRow returns the row for the member in which a hand-rolled choice keeps its mode.
func memberRow(store *ir.Value, f form) *sdk.Choice {
	switch {
	case f.slot == sdk.CallingConfig:
		return sdk.WireGeminiMode
	case fills(store, "type"):
		return f.wireRows().typed
	}
	return sdk.WireText
}

// namingRow returns the row that tells in which members a hand-rolled choice names its tools.
func namingRow(f form) *sdk.Choice {
	if f.slot == sdk.CallingConfig {
		return sdk.WireGeminiMode
	}
	return sdk.WireType
}

package choices

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

// modeMembers are the names under which a hand-rolled or home-made choice keeps its mode.
var modeMembers = []string{"type", "mode", "kind"}

// readOwnObject reads a map, or a struct that no library declares.
func (r *reader) readOwnObject(way *step, f form) {
	object := way.value
	f.wire = f.wire && (object.Type.Kind == ir.Map || len(sdk.MarksOf(object.Type)) > 0)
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
	for _, store := range storesOf(object, "disableParallelToolUse") {
		values, only := r.code.Constants(store.Args[1])
		sent := object.Type.Kind == ir.Map || only && len(values) == 1 && values[0].Text == "true"
		if sent && store.Block.Dominates(object.Block) && !r.screened(mode) {
			return true
		}
	}
	return false
}

func memberRow(store *ir.Value, f form) *sdk.Choice {
	switch {
	case f.slot == sdk.CallingConfig:
		return sdk.WireGeminiMode
	case fills(store, "type"):
		return typeRow(f)
	}
	return sdk.WireText
}

func typeRow(f form) *sdk.Choice {
	if f.Protocol() == sdk.Anthropic {
		return sdk.AnthropicType
	}
	return sdk.WireType
}

func namingRow(f form) *sdk.Choice {
	if f.slot == sdk.CallingConfig {
		return sdk.WireGeminiMode
	}
	return sdk.WireType
}

func (r *reader) readConstant(way *step, f form) {
	text := way.value.Text
	if f.row == nil && f.isRequestBody() && way.value.Type.Kind == ir.String {
		f.row = sdk.WireText
	}
	var object struct{ Type string }
	switch {
	case strings.HasPrefix(text, "{") && json.Unmarshal([]byte(text), &object) == nil:
		f.row, text = typeRow(f), object.Type
		if f.row.ModeOf(text) == sdk.Named {
			f.named = []*ir.Value{way.next.value} // some name, which is not looked into
		}
	case f.row == nil:
		r.readHomeMade(way, f)
		return
	case f.row == sdk.WireText:
		text = strings.ToLower(strings.Trim(text, `"`))
	case f.row == sdk.WireGeminiMode:
		text = strings.ToUpper(text)
	}
	mode, tools := f.row.ModeOf(text), f.named
	switch _, listed := f.row.Values[text]; {
	case !listed && (text == "" || sdk.IsOtherType(text) || way.value.Type.Kind != ir.String):
		r.unknown = true
		return
	case !listed && mode == sdk.Named:
		tools = []*ir.Value{way.value}
	case mode == sdk.Forced && (f.row == sdk.WireType || f.Protocol() == sdk.Anthropic):
		tools = nil // a name beside the type any is ignored
	}
	r.decide(mode, way, f, tools)
}

// isRequestBody reports whether a bare string in the slot goes to a provider as it stands.
func (f form) isRequestBody() bool {
	last := f.slots[len(f.slots)-1]
	return f.wire && f.slot == sdk.ChoiceSlot && last.holder != nil && sdk.WireRequest(marksOf(last.holder)) != nil
}

// readHomeMade reads a constant of the project's own vocabulary, in which no word is wrong.
func (r *reader) readHomeMade(way *step, f form) {
	v := way.value
	switch {
	case sdk.ForcesByDefinition(strings.Trim(v.Text, `"`)), v.Type.Kind == ir.Number && !v.Is(ir.Zero) && namesForcing(r.nameOfConstant(v)):
		if f.slot != sdk.CallingConfig {
			f.named = nil
		}
		r.decide(sdk.Forced, way, f, f.named)
	case sdk.WireType.ModeOf(v.Text) == sdk.Named && len(f.named) > 0:
		r.decide(sdk.Named, way, f, f.named)
	default:
		r.unknown = true
	}
}

// namesForcing reports whether an identifier is one like ToolChoiceAny.
func namesForcing(identifier string) bool {
	parts := words.Split(identifier)
	return slices.ContainsFunc(parts, sdk.ForcesByDefinition) && !slices.Contains(parts, "not")
}

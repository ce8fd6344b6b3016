package choices

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

// takesChoice reports whether v takes a tool choice or is one.
func (cs *Choices) takesChoice(v *ir.Value) bool {
	switch v.Op {
	case ir.OpConst:
		return textChoice(v) != ""
	case ir.OpNew:
		return v.Is(ir.Literal) && sdk.ChoiceRow(sdk.TypeName(v.Type)) != nil
	case ir.OpCall:
		return sdk.ChoiceRow(sdk.FuncName(v.Callee)) != nil || sdk.IsJSONSetter(v.Callee) || cs.choiceArgument(v) != nil
	case ir.OpStore:
		return slotOf(v) != sdk.NoSlot || rowOf(v) != nil || enclosingSlot(v) != nil
	}
	return false
}

var (
	requestWords = words.List("request, req, params, options, opts, config, settings")
	sendingVerbs = words.List("send, ask, chat, complete, generate, call, create")
)

// slotOf returns the slot that a store fills or a field reads.
func slotOf(member *ir.Value) sdk.Slot {
	if member.Op == ir.OpStore && member.Text != "" && isOwnChoice(member.Args[1].Type) && requestWords.In(member.Args[0].Type.Name) {
		return sdk.ChoiceSlot
	}
	return max(sdk.SlotNamed(member.Key()), sdk.SlotNamed(keyOf(member)))
}

// isOwnChoice reports whether t is a tool choice that no listed library declares.
func isOwnChoice(t *ir.Type) bool {
	return strings.Contains(t.Name, "oolChoice") && sdk.Of(t.Pkg) == nil && t.Kind != ir.Function
}

func rowOf(store *ir.Value) *sdk.Choice {
	return sdk.ChoiceRow(sdk.FieldName(store.Args[0].Type, store.Text))
}

// enclosingSlot returns the field in params.ToolChoice.OfAny = x that is a slot, or nil.
func enclosingSlot(store *ir.Value) *ir.Value {
	if field := store.Args[0]; field.Op == ir.OpField && (slotOf(field) == sdk.ChoiceSlot || slotOf(field) == sdk.CallingConfig) {
		return field
	}
	return nil
}

// choiceArgument returns the choice that is passed to a home-made client or to a library that is not listed,
// or that is the default of a flag for a slot. Else it returns nil.
func (cs *Choices) choiceArgument(call *ir.Value) *ir.Value {
	callee := call.Callee
	if fallback := defaultOfFlag(call); fallback != nil {
		if target := call.Arg("p"); target != nil && target.Op == ir.OpField && slotOf(target) == sdk.ChoiceSlot {
			return fallback
		}
		return nil
	}
	isSetter := (callee.Name == "WithToolChoice" || callee.Name == "SetToolChoice") && !cs.code.Owns(callee.Pkg)
	for i, arg := range call.Args[:min(len(call.Args), len(callee.Params))] {
		named := isOwnChoice(arg.Type) || sdk.SlotNamed(callee.Params[i]) == sdk.ChoiceSlot
		if (i > 0 || !callee.IsMethod) && (isSetter || named && sendingVerbs.Begins(callee.Name)) && sdk.Of(callee.Pkg) == nil && sdk.Of(arg.Type.Pkg) == nil {
			return arg
		}
	}
	return nil
}

// begin reads a place that takesChoice accepts.
func (r *reader) begin(v *ir.Value) {
	way := &step{value: v}
	switch {
	case v.Op == ir.OpConst:
		r.readJSON(textChoice(v), way, form{wire: true, slot: sdk.ChoiceSlot})
	case v.Op == ir.OpCall && sdk.Of(v.Callee.Pkg) == nil:
		r.read(r.choiceArgument(v), way, form{}.into(v, nil, sdk.ChoiceSlot))
	case v.Op != ir.OpStore:
		r.readSource(way, form{})
	case enclosingSlot(v) == nil:
		r.readStore(v, nil, form{})
	default:
		field := v.Args[0]
		f := form{}.into(v, field.Args[0], slotOf(field))
		if sdk.Of(field.Type.Pkg) != nil {
			r.readStore(v, nil, f)
		} else if fills(v, modeMembers...) {
			f.named = r.toolsBeside(field, namingRow(f))
			r.read(v.Args[1], way, f)
		}
	}
}

// slotForm returns the form of what is put into the member of an object that is a slot.
func (r *reader) slotForm(f form, at, holder *ir.Value, member string, kind sdk.Slot) form {
	f = f.into(at, holder, kind)
	if library := sdk.Of(holder.Type.Pkg); library != nil {
		f.library, f.wire, f.row = library, true, sdk.ChoiceRow(sdk.FieldName(holder.Type, member))
		return f
	}
	f.final = holder.Type.Kind == ir.Map || !r.mayTranslate(at, holder.Type, member)
	declared, _ := holder.Type.Field(member)
	f.wire = f.wire || f.final && (holder.Type.Kind == ir.Map || sdk.SlotNamed(declared.JSON) != sdk.NoSlot)
	for _, store := range storesOf(holder, sdk.ModelMembers...) {
		if ids, only := r.code.Constants(store.Args[1]); only && len(ids) == 1 {
			f.vendor = sdk.ProtocolOfModel(ids[0].Text)
		}
	}
	return f
}

// mayTranslate reports whether what is put into a field of a struct may be turned into something else before it is sent.
func (cs *Choices) mayTranslate(at *ir.Value, t *ir.Type, member string) bool {
	switch pkg := cs.code.Package(t.Pkg); {
	case t.Pkg != "" && pkg == nil:
		return true // a library that is not listed
	case cs.fields().readSlots[field{t.ID, member}]:
		return pkg == nil || !slices.Contains(pkg.Imports, "net/http")
	}
	return t.Pkg != "" && t.Pkg != packageOf(at).Path && !cs.code.Complete()
}

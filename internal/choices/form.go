package choices

import (
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A form says how the value being read spells a choice, and what surrounds it.
type form struct {
	library *sdk.Library  // nil for a hand-rolled or home-made type
	row     *sdk.Choice   // says what a constant means; nil if any library's spelling will do
	slot    sdk.Slot      // the innermost
	slots   []slot        // outermost first
	final   bool          // no code reads it on its way out
	hasName bool          // its object has room for a tool's name
	wire    bool          // it is sent as it stands
	vendor  *sdk.Protocol // what the model of a hand-rolled request speaks, if that is known
	named   []*ir.Value   // the members beside it that name tools
}

// A slot is a place where a choice, or what holds one, is put into an object.
type slot struct {
	at     *ir.Value // a store or a call
	holder *ir.Value // nil for a call
}

func (f form) libraryName() string { return toolcode.LibraryName(f.library, f.wire) }

// Protocol returns the protocol that the choice is sent on, as far as its type tells.
func (f form) Protocol() *sdk.Protocol {
	switch {
	case f.library != nil:
		return f.library.Protocol
	case f.slot == sdk.CallingConfig:
		return sdk.Gemini
	case f.vendor != nil:
		return f.vendor
	}
	for _, s := range f.slots {
		if s.holder != nil {
			if protocol := sdk.WireRequest(toolcode.MarksOf(s.holder)); protocol != nil {
				return protocol
			}
		}
	}
	return sdk.Neutral
}

// into returns the form of what is put into a slot.
func (f form) into(at, holder *ir.Value, kind sdk.Slot) form {
	f.slot, f.slots, f.row, f.named = kind, append(slices.Clip(f.slots), slot{at, holder}), nil, nil
	return f
}

// isRequestBody reports whether a bare string in the slot goes to a provider as it stands.
func (f form) isRequestBody() bool {
	last := f.slots[len(f.slots)-1]
	return f.wire && f.slot == sdk.ChoiceSlot && last.holder != nil && sdk.WireRequest(toolcode.MarksOf(last.holder)) != nil
}

// wireRows are the rows for a hand-rolled choice: for its member "type", and for one that is a bare string.
type wireRows struct{ typed, bare *sdk.Choice }

func (f form) wireRows() wireRows {
	switch f.Protocol() {
	case sdk.Anthropic:
		return wireRows{sdk.AnthropicType, sdk.NoText}
	case sdk.OpenAIChat:
		return wireRows{sdk.OpenAIType, sdk.OpenAIText}
	}
	return wireRows{sdk.WireType, sdk.WireText}
}

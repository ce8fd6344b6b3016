package sdk

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// A Choice is a type, field or function that says whether the model must call a tool.
type Choice struct {
	Name string
	// Mode is set when the type or function stands for one mode.
	Mode Mode
	// Values is set when the field, or the function's first argument, holds the mode.
	Values map[string]Mode
	// Else is the mode of a value that Values lacks; Invalid unless set.
	Else Mode
	// Tool lists the members, of the same object or call, that name the tools allowed.
	Tool []string
}

// A Mode is a tool choice.
type Mode uint8

// The modes.
const (
	Invalid Mode = iota
	Auto
	None
	Forced // some tool must be called
	Named  // a given tool must be called
)

var (
	anthropicModes = map[string]Mode{"auto": Auto, "none": None, "any": Forced, "tool": Named}
	openAIModes    = map[string]Mode{"auto": Auto, "none": None, "required": Forced}
	geminiModes    = map[string]Mode{"MODE_UNSPECIFIED": Auto, "AUTO": Auto, "VALIDATED": Auto, "NONE": None, "ANY": Forced}
)

// ChoiceRow returns the row for a library's type, field or function, or nil.
func ChoiceRow(name Name) *Choice { return Find(name, func(l *Library) []Choice { return l.Choices }) }

// ModeOf returns the mode that a constant means where the row's Values apply.
func (c *Choice) ModeOf(text string) Mode {
	if mode, ok := c.Values[text]; ok {
		return mode
	}
	return c.Else
}

// Spellings lists the values that the row accepts, in order.
func (c *Choice) Spellings() []string { return slices.Sorted(maps.Keys(c.Values)) }

// Rows for the members of hand-rolled choices.
var (
	// AnthropicType is the member "type" of Anthropic's choice.
	AnthropicType = &Choice{Values: anthropicModes, Tool: names("name")}
	// OpenAIType is that of OpenAI's, whose other modes are bare strings.
	OpenAIType = &Choice{Values: map[string]Mode{"function": Named, "custom": Named}}
	// WireType is the member "type" where the provider is not known.
	WireType = &Choice{
		Values: map[string]Mode{"auto": Auto, "none": None, "any": Forced, "tool": Named, "function": Named, "custom": Named},
		Tool:   names("name function custom"),
	}
	// OpenAIText is a bare string that is sent to OpenAI, and NoText one where only an object will do.
	OpenAIText, NoText = &Choice{Values: openAIModes}, &Choice{}
	// WireText is a bare string where the provider is not known.
	WireText = &Choice{Values: passedThroughModes}
	// WireGeminiMode is the member "mode" of functionCallingConfig.
	WireGeminiMode = &Choice{Values: geminiModes, Tool: names("allowedFunctionNames")}
)

// OneCallKey is a member of Anthropic's choice that is often mistaken for a mode.
const OneCallKey = "disable_parallel_tool_use"

// ForcesByDefinition reports whether a word means, to any library, that some tool must be called.
func ForcesByDefinition(word string) bool {
	return slices.Contains(names("any required forced"), strings.ToLower(word))
}

// IsOtherType reports whether an object with this "type" is something else than a mode:
// a JSON schema, or a choice of the tools that OpenAI hosts.
func IsOtherType(text string) bool { return slices.Contains(otherTypes, text) }

var otherTypes = names(`string object boolean array integer number allowed_tools mcp file_search web_search web_search_preview
	web_search_preview_2025_03_11 computer computer_use computer_use_preview code_interpreter image_generation apply_patch shell`)

// A Slot is a member of a request, in any library or none, that leads to the tool choice.
type Slot uint8

// The slots.
const (
	NoSlot        Slot = iota
	ChoiceSlot         // holds a mode or a choice
	CallingConfig      // holds Gemini's choice
	ToolConfig         // holds one of the others
)

// SlotNamed returns the slot that a field or key is.
func SlotNamed(name string) Slot {
	switch {
	case SameMember(name, "toolChoice"):
		return ChoiceSlot
	case SameMember(name, "functionCallingConfig"):
		return CallingConfig
	case SameMember(name, "toolConfig"):
		return ToolConfig
	}
	return NoSlot
}

// SameMember reports whether a field or key has the wanted name, in any letter case, with or without underscores.
func SameMember(name, want string) bool {
	return len(name) >= len(want) && strings.EqualFold(strings.ReplaceAll(name, "_", ""), want)
}

// IsChoiceType reports whether a type's name says that it is a tool choice or holds little else.
func IsChoiceType(t *ir.Type) bool {
	return strings.Contains(strings.ToLower(t.Name), "toolchoice") || SlotNamed(t.Name) != NoSlot
}

// IsJSONSetter reports whether a function puts its parameter "value" into a request's body at the path "key".
func IsJSONSetter(callee *ir.Callee) bool { return FuncName(callee).Is("option/WithJSONSet") }

// Members of a request that bear on its choice.
var (
	ModelMembers = names("model modelId")
	ToolsMembers = names("tools")
	// ThinkingMembers lead to a thinking setting, which Bedrock keeps among untyped extra fields.
	ThinkingMembers = names("thinking additionalModelRequestFields")
	// DeclarationMembers lead from a hand-rolled tool to the object with its name.
	DeclarationMembers = names("function toolSpec functionDeclarations")
)

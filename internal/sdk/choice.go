package sdk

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

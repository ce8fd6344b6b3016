package choices

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

func (r *reader) readConstant(way *step, f form) {
	text := way.value.Text
	if f.row == nil && f.isRequestBody() && way.value.Type.Kind == ir.String {
		f.row = f.wireRows().bare
	}
	switch {
	case strings.HasPrefix(text, "{") || strings.HasPrefix(text, `"`):
		r.readJSON(text, way, f)
	case f.row == nil:
		r.readHomeMade(way, f)
	default:
		r.readWord(text, way, f)
	}
}

// readJSON reads a choice that is written out as JSON.
func (r *reader) readJSON(text string, way *step, f form) {
	var word string
	var object struct {
		Type, Name string
		Function   struct{ Name string }
	}
	switch {
	case json.Unmarshal([]byte(text), &word) == nil:
		f.row = f.wireRows().bare
		r.readWord(word, way, f)
	case json.Unmarshal([]byte(text), &object) != nil:
		r.unknown = true
	case f.wireRows().typed.ModeOf(object.Type) == sdk.Named && cmp.Or(object.Name, object.Function.Name) != "":
		r.record(Choice{Mode: sdk.Named, Spelt: way.value, form: f}, way)
	default:
		f.row = f.wireRows().typed
		r.readWord(object.Type, way, f)
	}
}

var choiceInJSON = regexp.MustCompile(`(?s)^\s*(?:[{,].*)?"tool_choice"\s*:(.*)`)

// textChoice returns the choice in a constant that is the JSON of a request, or a piece of it, or "".
func textChoice(v *ir.Value) string {
	if v.Op != ir.OpConst || !strings.Contains(v.Text, `"tool_choice"`) {
		return ""
	}
	var choice json.RawMessage
	if found := choiceInJSON.FindStringSubmatch(v.Text); found == nil || json.NewDecoder(strings.NewReader(found[1])).Decode(&choice) != nil {
		return ""
	}
	if strings.Contains(string(choice), "%") {
		return "" // a format fills it in
	}
	return strings.Join(strings.Fields(string(choice)), " ")
}

// readWord reads a mode as the form's row spells it.
func (r *reader) readWord(text string, way *step, f form) {
	switch f.row {
	case sdk.WireText:
		text = strings.ToLower(text)
	case sdk.WireGeminiMode:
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

// readHomeMade reads a constant of the project's own vocabulary, in which no word is wrong.
func (r *reader) readHomeMade(way *step, f form) {
	v := way.value
	switch {
	case sdk.ForcesByDefinition(v.Text), v.Type.Kind == ir.Number && !v.Is(ir.Zero) && namesForcing(r.nameOfConstant(v)):
		if f.slot != sdk.CallingConfig {
			f.named = nil
		}
		r.decide(sdk.Forced, way, f, f.named)
	case sdk.WireType.ModeOf(v.Text) == sdk.Named && (len(f.named) > 0 || f.hasName && f.final):
		r.decide(sdk.Named, way, f, f.named)
	case v.Text == sdk.OneCallKey && f.final:
		f.row = sdk.AnthropicType
		r.decide(sdk.Invalid, way, f, nil)
	default:
		r.unknown = true
	}
}

// namesForcing reports whether an identifier is one like ToolChoiceAny.
func namesForcing(identifier string) bool {
	parts := words.Split(identifier)
	return slices.ContainsFunc(parts, sdk.ForcesByDefinition) && !slices.Contains(parts, "not")
}

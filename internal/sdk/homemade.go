package sdk

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// The names by which a home-made type says what it is, in lower case.
var (
	resultTypeSuffixes = names("toolresult toolresponse tooloutput toolcallresult calltoolresult functionresponse functioncallresult toolresultblock")
	resultIDFields     = names("tooluseid toolcallid")
	resultTextFields   = names("content text output result response forllm llmcontent")
	resultFlagFields   = names("iserror iserr toolerror failed")
	callTypeWords      = names("toolcall functioncall tooluse toolrequest toolinvocation")
	callIDFields       = names("callid tooluseid toolcallid ref id")
	callNameFields     = names("name toolname")
	callArgumentFields = names("arguments args input argumentsjson rawarguments toolinput")
	// A type with such a name is about a result without being one.
	observerSuffixes = names("event msg view log record info display notification hook payload trace span update row state status stats metrics entry data chunk delta")
)

func hasSuffix(name string, suffixes []string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// IsObserver reports whether a type's name says that it serves logs, events or a user interface.
func IsObserver(t *ir.Type) bool { return hasSuffix(t.Name, observerSuffixes) }

// fieldsNamed returns the fields of t that have one of the names, in the order of the names.
func fieldsNamed(t *ir.Type, lowerNames []string, accept func(ir.Field) bool) []string {
	var found []string
	for _, name := range lowerNames {
		for _, f := range t.Fields {
			if strings.EqualFold(f.Name, name) && accept(f) {
				found = append(found, f.Name)
			}
		}
	}
	return found
}

// fieldNamed returns the first of [fieldsNamed], or "".
func fieldNamed(t *ir.Type, lowerNames []string, accept func(ir.Field) bool) string {
	return append(fieldsNamed(t, lowerNames, accept), "")[0]
}

func isString(f ir.Field) bool  { return f.Kind == ir.String }
func holdsData(f ir.Field) bool { return f.Kind != ir.Number && f.Kind != ir.Bool && f.Of != "error" }

// NamedResult returns the row for a type whose Go names say that it is a tool result, or nil.
func NamedResult(t *ir.Type) *Result {
	row := &Result{ID: fieldsNamed(t, resultIDFields, isString), Text: fieldsNamed(t, resultTextFields, holdsData), Protocol: Neutral}
	if hasSuffix(t.Name, resultTypeSuffixes) {
		row.ID = fieldsNamed(t, callIDFields, isString)
		row.Text = append(row.Text, fieldsNamed(t, names("error"), isString)...)
	} else {
		row.Text = fieldsNamed(t, names("content"), holdsData)
		if len(row.ID) == 0 {
			return nil
		}
	}
	if len(row.Text) == 0 {
		return nil
	}
	row.Flag = FlagField(t)
	if len(row.ID) > 0 && strings.EqualFold(row.ID[0], "ToolUseID") {
		row.Protocol = Anthropic
	}
	if _, ok := t.Field("Role"); ok {
		row.Message = true
		if row.Protocol != Anthropic {
			row.Role = "Role"
		}
	}
	return row
}

// A Call describes a type that is, or may be, a tool call. A member that it lacks is empty.
type Call struct {
	ID, Name, Arguments string
	// Block is set when a value of the type may be other content instead.
	Block bool
}

// CallOf describes t if it is a tool call or a block of content that may be one; else it returns nil.
func CallOf(t *ir.Type) *Call {
	notScalar := func(f ir.Field) bool { return f.Kind != ir.Number && f.Kind != ir.Bool }
	call := &Call{ID: fieldNamed(t, callIDFields, notScalar), Name: fieldNamed(t, callNameFields, notScalar), Arguments: fieldNamed(t, callArgumentFields, notScalar)}
	if _, hasID := t.Field("ID"); hasID && strings.EqualFold(call.ID, "ToolUseID") {
		call.ID = "ID" // a union of blocks has the other for results
	}
	if name := TypeName(t); name.Library != nil {
		if call.Block = name.In(func(l *Library) []string { return l.BlockTypes }); call.Block || name.In(func(l *Library) []string { return l.CallTypes }) {
			return call
		}
		return nil
	}
	marks, lower := MarksOf(t), strings.ToLower(t.Name)
	_, hasFunction := t.Field("Function")
	switch {
	case t.Kind != ir.Struct || IsObserver(t):
	case slices.ContainsFunc(callTypeWords, func(word string) bool { return strings.HasSuffix(strings.TrimSuffix(lower, "block"), word) }),
		call.ID != "" && hasFunction && marks["function"] != "",
		call.Name != "" && marks["arguments"] != "" && marks["description"] == "":
		if call.Arguments != "" || hasFunction {
			return call
		}
	case marks["functionCall"] != "" || marks["toolUse"] != "", marks["type"] != "" && marks["input"] != "" && marks["name"] != "":
		call.Block = true
		return call
	}
	return nil
}

// FlagField returns the field by whose name a home-made type marks failure, or "".
func FlagField(t *ir.Type) string {
	return fieldNamed(t, resultFlagFields, func(f ir.Field) bool { return f.Kind == ir.Bool })
}

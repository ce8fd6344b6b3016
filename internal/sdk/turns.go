package sdk

import (
	"regexp"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// The words of conversations that no one library owns, in lower case and without underscores.
var (
	messageSuffixes = names("message turn")
	callTags        = names("tooluse functioncall toolcall toolrequest customtoolcall function")
	proseMembers    = names("text thought thinking")
	callMembers     = names("id name function")
)

func folded(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// IsMessage reports whether t is a message of a conversation, as opposed to a block of one.
func IsMessage(t *ir.Type) bool {
	if name := TypeName(t); name.Library != nil {
		return name.In(func(l *Library) []string { return l.MessageTypes })
	}
	return t.Kind == ir.Struct && (RoleField(t) != "" || hasSuffix(t.Name, messageSuffixes))
}

// RoleField returns the field of t that names a message's author, or "".
func RoleField(t *ir.Type) string {
	return fieldNamed(t, names("role"), func(ir.Field) bool { return true })
}

// RoleOfType returns the author for which a message type is named, as in AssistantMessageParam.
func RoleOfType(t *ir.Type) Role {
	for _, author := range names("Assistant User System Developer") {
		if strings.Contains(t.Name, author+"Message") {
			return RoleOf(author)
		}
	}
	return UnknownRole
}

// NamesCall reports whether a type, function, field or key is named for tool calls.
func NamesCall(name string) bool {
	name = folded(name)
	return slices.ContainsFunc(callTypeWords, func(word string) bool { return strings.Contains(name, word) }) &&
		!hasSuffix(name, names("id result results response output"))
}

// IsCallTag reports whether a constant is the type by which a block says that it is a call.
func IsCallTag(text string) bool { return slices.Contains(callTags, folded(text)) }

// NamesCallID reports whether a field or parameter is named for the id of the call that it answers.
func NamesCallID(name string) bool { return hasSuffix(folded(name), names("callid tooluseid")) }

// IsFragment reports whether a field or type is named for a piece of a streamed reply.
func IsFragment(name string) bool {
	return strings.Contains(name, "Delta") || strings.Contains(name, "Chunk")
}

// OneCallValue returns the value with which a field, key, JSON path or option allows only one call in a turn,
// or "" if it is no such setting.
func OneCallValue(name string) string {
	if !strings.Contains(name, "arallel") {
		return ""
	}
	switch name = folded(name); {
	case strings.Contains(name, "disableparalleltool"):
		return "true"
	case strings.Contains(name, "paralleltoolcalls"), strings.Contains(name, "paralleltooluse"):
		return "false"
	}
	return ""
}

var oneCallJSON = regexp.MustCompile(`"disable_parallel_tool_use"\s*:\s*true|"parallel_tool_calls"\s*:\s*false`)

// SpellsOneCall reports whether a text is JSON that turns parallel calls off.
func SpellsOneCall(text string) bool {
	return strings.Contains(text, "parallel_tool") && oneCallJSON.MatchString(text)
}

// ContinuesResponse reports whether a field or key names an earlier reply that the server remembers.
func ContinuesResponse(name string) bool {
	return hasSuffix(folded(name), names("previousresponseid previousinteractionid"))
}

// WantsResultsFirst reports whether nothing may come between a turn's calls and their results.
func (p *Protocol) WantsResultsFirst() bool {
	return p.Unanswered != "" && p != Ollama && p != OpenAIResponses && p != GeminiInteractions
}

// IsContentKey reports whether a key of a hand-rolled message holds its blocks.
func IsContentKey(key string) bool { return key == "content" || key == "parts" }

// NamesKind reports whether a field or key says what sort of content a block is.
func NamesKind(name string) bool { return hasSuffix(name, names("type kind role")) }

// NamesProse reports whether a field or key of a block is set only when that is no call.
func NamesProse(name string) bool { return slices.Contains(proseMembers, folded(name)) }

// NamesCallMember reports whether every well-formed call has a member of this name.
func NamesCallMember(name string) bool {
	return slices.Contains(callMembers, folded(name)) || NamesCall(name) || NamesCallID(name)
}

// IsReply reports whether t is the whole of a model's reply, whose id is no call's.
func IsReply(t *ir.Type) bool {
	has := func(fields ...string) bool {
		return slices.ContainsFunc(fields, func(name string) bool {
			_, ok := t.Field(name)
			return ok
		})
	}
	return has("Choices", "Candidates", "StopReason") || has("Output") && has("Model")
}

// MakesID reports whether a function makes a text that is new, or is put together from its operands.
func MakesID(callee *ir.Callee) bool {
	return slices.Contains(idMakers, ir.PackageName(callee.Pkg)) || callee.Key == "fmt.Sprintf" || callee.Key == "fmt.Sprint"
}

var idMakers = names("uuid ulid xid ksuid nanoid rand strconv")

// StopMeansCalls tells what a stop reason says of the reply: whether it has calls, and whether it says either.
// Gemini gives STOP with and without calls, and so does OpenAI give stop when one tool is forced by name.
func StopMeansCalls(reason string, forced Mode) (calls, known bool) {
	switch reason {
	case "tool_use", "end_turn", "stop_sequence":
		return reason == "tool_use", true
	case "tool_calls", "stop":
		return reason == "tool_calls", forced != Named
	}
	return false, false
}

// IsCutShort reports whether a stop reason means that the reply was refused or broken off.
func IsCutShort(reason string) bool {
	return slices.Contains(names("max_tokens length refusal content_filter content_filtered guardrail_intervened safety"), strings.ToLower(reason))
}

// IsCallBlockType reports whether the type of a block of content marks it as a call.
func IsCallBlockType(text string) bool { return text == "tool_use" || text == "function_call" }

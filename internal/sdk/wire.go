package sdk

import "github.com/toolvet/toolvet/internal/ir"

// Marks maps the JSON names in a hand-rolled struct or map to its members.
type Marks map[string]string

// MarksOf returns the fields of t by their json tags.
func MarksOf(t *ir.Type) Marks {
	marks := Marks{}
	for _, f := range t.Fields {
		if f.JSON != "" {
			marks[f.JSON] = f.Name
		}
	}
	return marks
}

func (m Marks) members(keys ...string) []string {
	var members []string
	for _, key := range keys {
		if member, ok := m[key]; ok {
			members = append(members, member)
		}
	}
	return members
}

// A wireResult is a shape of tool result, in JSON names.
type wireResult struct {
	mark      string // with one of text, this makes it a result
	text      []string
	id, tool  string
	flag      string
	failsWith string
	role      string
	message   bool
	protocol  *Protocol
}

var wireResults = []wireResult{
	{mark: "tool_use_id", id: "tool_use_id", text: names("content"), flag: "is_error", protocol: Anthropic},
	{mark: "toolUseId", id: "toolUseId", text: names("content"), flag: "status", failsWith: "error", protocol: Bedrock},
	{mark: "tool_call_id", id: "tool_call_id", text: names("content output"), role: "role", protocol: OpenAIChat},
	{mark: "call_id", id: "call_id", text: names("output"), message: true, protocol: OpenAIResponses},
	{mark: "isError", text: names("content structuredContent"), flag: "isError", role: "role", protocol: MCP},
	{mark: "role", tool: "tool_name", text: names("content"), role: "role", protocol: Neutral},
}

// WireResult returns the row for a struct or map with the given marks, or nil.
// For a wire type that omits its protocol's flag, the row's Flag names a member that does not exist.
func WireResult(marks Marks) *Result {
	for _, w := range wireResults {
		text := marks.members(w.text...)
		if _, marked := marks[w.mark]; !marked || len(text) == 0 {
			continue
		}
		row := &Result{
			ID: marks.members(w.id), Tool: marks.members(w.tool), Text: text,
			Flag: w.flag, FailsWith: w.failsWith, OptionalFlag: w.protocol == Bedrock, Role: marks[w.role], Protocol: w.protocol,
		}
		row.Message = w.message || marks["role"] != ""
		if flag := marks.members(w.flag, "is_error", "isError"); len(flag) > 0 {
			row.Flag = flag[0]
		}
		return row
	}
	return nil
}

// GeminiWireResult returns the row for what stands under the key functionResponse, or nil.
func GeminiWireResult(marks Marks) *Result {
	if marks["response"] == "" {
		return nil
	}
	return &Result{ID: marks.members("id"), Tool: marks.members("name"), Text: marks.members("response"), Protocol: Gemini}
}

// IsGeminiResultKey reports whether a JSON name holds a Gemini result.
func IsGeminiResultKey(key string) bool {
	return key == "functionResponse" || key == "function_response"
}

// WireRequest returns the protocol of a request body with the given marks, or nil if it is none.
func WireRequest(marks Marks) *Protocol {
	has := func(keys ...string) bool { return len(marks.members(keys...)) > 0 }
	switch {
	case has("contents") && has("tools", "generationConfig", "systemInstruction", "system_instruction"):
		return Gemini
	case has("messages") && has("toolConfig", "inferenceConfig"):
		return Bedrock
	case has("messages") && has("system", "anthropic_version") && has("max_tokens"):
		return Anthropic
	case has("messages") && has("model"), has("input") && has("model") && has("tools"):
		return Neutral
	}
	return nil
}

// RequestProtocol returns the protocol of a type that is a request body, or nil.
func RequestProtocol(t *ir.Type) *Protocol {
	if len(t.Fields) < 2 {
		return nil
	}
	if library := Of(t.Pkg); library != nil {
		if _, ok := t.Field("Messages"); ok {
			return library.Protocol
		}
		return nil
	}
	return WireRequest(MarksOf(t))
}

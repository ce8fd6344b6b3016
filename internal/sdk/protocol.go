package sdk

import "strings"

// A Protocol is a way of exchanging tool calls and results.
// Its phrases complete a message; an empty one means that the fault does not arise.
type Protocol struct {
	Name string
	// Split is what follows when one turn's results travel in several messages.
	Split string
	// Unanswered is what follows when a call has no result, or a result no call.
	Unanswered string
	// Rejects is set when Unanswered is certain, and RejectsSplit when Split is.
	Rejects, RejectsSplit bool
	// RejectsEmpty is set when a failure without text is an API error.
	RejectsEmpty bool
	// FlagsErrors is set when its libraries mark a result as failed if the handler returns an error.
	FlagsErrors bool
	// MatchesByName is set when results are matched to calls by the tool's name.
	MatchesByName bool
}

// The protocols.
var (
	Anthropic = &Protocol{
		Name:       "Anthropic",
		Split:      "on Anthropic this teaches the model to stop calling tools in parallel",
		Unanswered: "Anthropic rejects the request with a 400",
		Rejects:    true, RejectsEmpty: true, FlagsErrors: true,
	}
	Bedrock = &Protocol{
		Name:       "Bedrock Converse",
		Split:      "Bedrock rejects the request with a 400",
		Unanswered: "Bedrock rejects the request with a 400",
		Rejects:    true, RejectsSplit: true, RejectsEmpty: true,
	}
	Gemini = &Protocol{
		Name:         "Gemini",
		Split:        "Gemini rejects the request with a 400",
		Unanswered:   "Gemini answers with a 400 or an empty reply",
		RejectsSplit: true, MatchesByName: true,
	}
	GeminiInteractions = &Protocol{Name: "Gemini Interactions", Unanswered: "Gemini rejects the request", Rejects: true}
	OpenAIChat         = &Protocol{Name: "OpenAI chat", Unanswered: "OpenAI rejects the request with a 400", Rejects: true}
	OpenAIResponses    = &Protocol{Name: "OpenAI Responses", Unanswered: "OpenAI rejects the request with a 400", Rejects: true}
	Ollama             = &Protocol{Name: "Ollama", Unanswered: "the model cannot tell which result belongs to which call", MatchesByName: true}
	MCP                = &Protocol{Name: "MCP", FlagsErrors: true}
	MCPSampling        = &Protocol{
		Name:       "MCP sampling",
		Split:      "MCP requires one user message that answers every call",
		Unanswered: "MCP requires an answer to every call",
	}
	// Neutral is spoken by frameworks and home-made types, which an adapter translates.
	Neutral = &Protocol{Name: "provider-neutral", Unanswered: "most providers reject the request with a 400"}
)

// A Role is the author of a message.
type Role uint8

// The roles.
const (
	UnknownRole Role = iota
	User
	Assistant
	Tool
	System
)

// RoleOf reads a role in any library's spelling.
func RoleOf(text string) Role {
	switch strings.ToLower(text) {
	case "user", "human":
		return User
	case "assistant", "model", "ai":
		return Assistant
	case "tool", "function", "tool_result", "toolresult":
		return Tool
	case "system", "developer":
		return System
	}
	return UnknownRole
}

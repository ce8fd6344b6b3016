package sdk

var langchaingo = Library{
	Name:     "langchaingo",
	Paths:    names("github.com/tmc/langchaingo"),
	Protocol: Neutral,

	ResultTypes: []Result{
		{Name: "ToolCallResponse", ID: names("ToolCallID"), Text: names("Content")},
		{Name: "ToolChatMessage", ID: names("ID"), Text: names("Content"), Message: true},
		{Name: "FunctionChatMessage", Tool: names("Name"), Text: names("Content"), Message: true},
		{Name: "AgentStep", Text: names("Observation")},
	},
	CallTypes: names("llms/ToolCall llms/FunctionCall"),

	MessageTypes: names("MessageContent"),
	MessageFuncs: []Message{{Name: "TextParts", TextOnly: true}},

	Requests:      []Request{{Name: "*.GenerateContent"}, {Name: "GenerateFromSinglePrompt"}},
	Executions:    names("Tool.Call"),
	PlainHandlers: true,
	Handlers:      []Handler{{Methods: names("Call Name Description"), Fate: Aborts, Output: true}},

	Choices: []Choice{
		{Name: "llms/WithToolChoice", Values: passedThroughModes},
		{Name: "CallOptions.ToolChoice", Values: passedThroughModes},
		{Name: "llms/ToolChoice", Mode: Named, Tool: names("Function")},
	},
	ToolNames: names("FunctionDefinition.Name"),
}

// passedThroughModes is for a library that hands the value to whichever provider is in use.
var passedThroughModes = map[string]Mode{"auto": Auto, "none": None, "required": Forced, "any": Forced}

package sdk

var genkit = Library{
	Name:     "genkit",
	Paths:    names("github.com/firebase/genkit/go"),
	Protocol: genkitProtocol,

	ResultTypes: []Result{
		{Name: "ai/ToolResponse", ID: names("Ref"), Tool: names("Name"), Text: names("Output Content")},
		{Name: "ai/MultipartToolResponse", Text: names("Output Content")},
	},
	ResultFuncs: []Result{
		{Name: "NewResponseForToolRequest", Text: names("output")},
		{Name: "*.Respond", Text: names("output outputData")},
		{Name: "*.RespondWith", Text: names("output")},
	},
	CallTypes:  names("ai/ToolRequest"),
	BlockTypes: names("ai/Part"),

	MessageTypes: names("ai/Message"),
	MessageFuncs: []Message{
		{Name: "ai/NewMessage"},
		{Name: "ai/NewUserMessage", Role: User},
		{Name: "ai/NewModelMessage", Role: Assistant},
		{Name: "ai/NewUserTextMessage", Role: User, TextOnly: true},
	},
	TextBlocks: names("ai/NewTextPart"),

	Requests:   []Request{{Name: "Generate"}, {Name: "GenerateText"}, {Name: "GenerateData"}, {Name: "GenerateWithRequest"}},
	Executions: names("*.RunRaw *.RunRawMultipart"),
	Handlers: []Handler{
		{Name: "DefineTool", Fate: Aborts, Output: true, Validated: true},
		{Name: "DefineMultipartTool", Fate: Aborts, Validated: true},
		{Name: "DefineToolWithInputSchema", Fate: Aborts, Output: true, Validated: true},
		{Name: "ai/NewTool", Fate: Aborts, Output: true, Validated: true},
		{Name: "ai/NewMultipartTool", Fate: Aborts, Validated: true},
		{Name: "ai/NewToolWithInputSchema", Fate: Aborts, Output: true, Validated: true},
	},
	ControlErrors: names("ToolContext.Interrupt InterruptWith"),

	Choices: []Choice{
		{Name: "ai/WithToolChoice", Values: openAIModes},
		{Name: "ModelRequest.ToolChoice", Values: openAIModes},
		{Name: "GenerateActionOptions.ToolChoice", Values: openAIModes},
	},
}

// Unlike other frameworks', genkit's adapters do not merge tool messages.
var genkitProtocol = &Protocol{
	Name:       Neutral.Name,
	Split:      "genkit's adapters do not merge them, and Gemini rejects that with a 400",
	Unanswered: Neutral.Unanswered,
}

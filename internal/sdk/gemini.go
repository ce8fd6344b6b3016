package sdk

var genai = Library{
	Name:     "google.golang.org/genai",
	Paths:    names("google.golang.org/genai"),
	Protocol: Gemini,

	ResultTypes: []Result{{Name: "FunctionResponse", ID: names("ID"), Tool: names("Name"), Text: names("Response")}},
	ResultFuncs: []Result{
		{Name: "NewPartFromFunctionResponse", Tool: names("name"), Text: names("response")},
		{Name: "NewPartFromFunctionResponseWithParts", Tool: names("name"), Text: names("response")},
		{Name: "NewContentFromFunctionResponse", Tool: names("name"), Text: names("response"), Message: true},
		{Name: "NewUserContentFromFunctionResponse", Tool: names("name"), Text: names("response"), Message: true},
	},
	CallTypes:  names("FunctionCall"),
	BlockTypes: names("Part"),

	MessageTypes: names("Content"),
	MessageFuncs: []Message{
		{Name: "NewContentFromParts"},
		{Name: "NewContentFromText", TextOnly: true},
		{Name: "NewContentFromFunctionCall", Role: Assistant},
	},
	TextBlocks:   names("NewPartFromText Part.Text"),
	KeepsHistory: names("LiveToolResponseInput"),

	Requests: []Request{
		{Name: "Models.GenerateContent"},
		{Name: "Models.GenerateContentStream"},
		{Name: "Chat.Send", Session: true},
		{Name: "Chat.SendMessage", Session: true},
		{Name: "Chat.SendStream", Session: true},
		{Name: "Chat.SendMessageStream", Session: true},
	},

	Choices:   []Choice{{Name: "FunctionCallingConfig.Mode", Values: geminiModes, Tool: names("AllowedFunctionNames")}},
	ToolNames: names("FunctionDeclaration.Name"),
}

var geminiInteractions = Library{
	Name:     "Gemini Interactions",
	Paths:    names("google.golang.org/genai/interactions"),
	Protocol: GeminiInteractions,

	ResultTypes: []Result{{Name: "FunctionResultStep", ID: names("CallID"), Text: names("Result"), Flag: "IsError", Message: true}},
	CallTypes:   names("FunctionCallStep"),
	BlockTypes:  names("Step"),

	KeepsHistory: names("*.PreviousInteractionID"),
	Requests:     []Request{{Name: "Interactions.Create"}},

	Choices: []Choice{
		{Name: "NewToolChoice", Values: interactionModes},
		{Name: "ToolChoice.ToolChoiceType", Values: interactionModes},
		{Name: "AllowedTools.Mode", Values: interactionModes, Tool: names("Tools")},
	},
}

var interactionModes = map[string]Mode{"auto": Auto, "validated": Auto, "none": None, "any": Forced}

var legacyGemini = Library{
	Name:     "generative-ai-go and vertexai",
	Paths:    names("github.com/google/generative-ai-go/genai cloud.google.com/go/vertexai/genai"),
	Protocol: Gemini,

	ResultTypes: []Result{{Name: "FunctionResponse", Tool: names("Name"), Text: names("Response")}},
	CallTypes:   names("FunctionCall"),
	BlockTypes:  names("Part"),

	MessageTypes: names("Content"),
	MessageFuncs: []Message{{Name: "NewUserContent", Role: User}},
	TextBlocks:   names("Text"),

	Requests: []Request{
		{Name: "GenerativeModel.GenerateContent"},
		{Name: "GenerativeModel.GenerateContentStream"},
		{Name: "ChatSession.SendMessage", Session: true},
		{Name: "ChatSession.SendMessageStream", Session: true},
	},

	Choices: []Choice{{
		Name:   "FunctionCallingConfig.Mode",
		Values: map[string]Mode{"0": Auto, "1": Auto, "2": Forced, "3": None},
		Tool:   names("AllowedFunctionNames"),
	}},
	ToolNames: names("FunctionDeclaration.Name"),
}

package sdk

var fantasy = Library{
	Name:     "fantasy",
	Paths:    names("charm.land/fantasy"),
	Protocol: Neutral,

	ResultTypes: []Result{
		{Name: "ToolResponse", Text: names("Content"), Flag: "IsError"},
		{Name: "ToolResultPart", ID: names("ToolCallID"), Text: names("Output"), Prints: true},
	},
	ResultFuncs: []Result{
		{Name: "NewTextResponse", Text: names("content"), Fixed: Success},
		{Name: "NewTextErrorResponse", Text: names("content"), Fixed: Failure},
	},
	CallTypes: names("ToolCall ToolCallContent ToolCallPart"),

	MessageTypes: names("Message"),
	MessageFuncs: []Message{{Name: "NewUserMessage", Role: User, TextOnly: true}},

	Requests: []Request{
		{Name: "LanguageModel.Generate"},
		{Name: "LanguageModel.Stream"},
		{Name: "Agent.Generate", Runner: true},
		{Name: "Agent.Stream", Runner: true},
	},
	Executions: names("AgentTool.Run"),
	Handlers: []Handler{
		{Name: "NewAgentTool", Fate: Aborts},
		{Name: "NewParallelAgentTool", Fate: Aborts},
		{Name: "NewExecutableProviderTool", Fate: Aborts},
		{Methods: names("Run Info ProviderOptions"), Fate: Aborts},
	},

	Choices: []Choice{
		{Name: "WithToolChoice", Values: openAIModes, Else: Named},
		{Name: "*.ToolChoice", Values: openAIModes, Else: Named},
		{Name: "SpecificToolChoice", Mode: Named, Tool: names("name")},
	},
	ToolNames: names("NewAgentTool NewParallelAgentTool FunctionTool.Name"),
}

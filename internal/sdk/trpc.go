package sdk

var trpcAgent = Library{
	Name:     "trpc-agent-go",
	Paths:    names("trpc.group/trpc-go/trpc-agent-go"),
	Protocol: Neutral,

	ResultTypes: []Result{
		{Name: "model/Message", Role: "Role", ID: names("ToolID"), Text: names("Content"), Message: true},
		{Name: "tool/BeforeToolResult", Text: names("CustomResult")},
		{Name: "tool/AfterToolResult", Text: names("CustomResult")},
		{Name: "tool/StreamChunk", Text: names("Content")},
	},
	ResultFuncs: []Result{{Name: "model/NewToolMessage", ID: names("toolID"), Text: names("content"), Message: true}},
	CallTypes:   names("model/ToolCall model/FunctionDefinitionParam"),

	MessageTypes: names("model/Message"),
	MessageFuncs: []Message{
		{Name: "model/NewUserMessage", Role: User, TextOnly: true},
		{Name: "model/NewAssistantMessage", Role: Assistant, TextOnly: true},
	},

	Requests:      []Request{{Name: "Model.GenerateContent"}},
	Executions:    names("CallableTool.Call StreamableTool.StreamableCall FunctionTool.Call"),
	PlainHandlers: true,
	Handlers: []Handler{
		{Name: "function/NewFunctionTool", Fate: Sent, Output: true},
		{Name: "function/NewStreamableFunctionTool", Fate: Sent},
		{Methods: names("Call Declaration"), Fate: Sent, Output: true},
	},
	ControlErrors: names("NewStopError StopError"),
}

package sdk

var eino = Library{
	Name:     "eino",
	Paths:    names("github.com/cloudwego/eino github.com/cloudwego/eino-ext/components/model"),
	Protocol: Neutral,

	ResultTypes: []Result{
		{Name: "schema/Message", Role: "Role", ID: names("ToolCallID"), Text: names("Content UserInputMultiContent"), Message: true},
		{Name: "schema/ToolResult", Text: names("Parts")},
		{Name: "schema/FunctionToolResult", ID: names("CallID"), Text: names("Content")},
		{Name: "compose/ToolOutput", Text: names("Result")},
		{Name: "compose/StreamToolOutput", Text: names("Result")},
	},
	ResultFuncs: []Result{{Name: "schema/ToolMessage", ID: names("toolCallID"), Text: names("content"), Message: true}},
	CallTypes:   names("schema/ToolCall schema/FunctionCall schema/FunctionToolCall compose/ToolInput"),

	MessageTypes: names("schema/Message"),
	MessageFuncs: []Message{
		{Name: "schema/UserMessage", Role: User, TextOnly: true},
		{Name: "schema/SystemMessage", Role: System, TextOnly: true},
		{Name: "schema/AssistantMessage", Role: Assistant},
	},

	Requests:   []Request{{Name: "*Model.Generate"}, {Name: "*Model.Stream"}},
	Executions: names("*.InvokableRun *.StreamableRun ToolsNode.Invoke ToolsNode.Stream"),
	Handlers: []Handler{
		{Methods: names("InvokableRun"), Fate: Aborts, Output: true},
		{Methods: names("StreamableRun"), Fate: Aborts, Output: true},
		{Name: "utils/InferTool", Fate: Aborts, Output: true},
		{Name: "utils/InferOptionableTool", Fate: Aborts, Output: true},
		{Name: "utils/InferEnhancedTool", Fate: Aborts},
		{Name: "utils/InferOptionableEnhancedTool", Fate: Aborts},
		{Name: "utils/InferStreamTool", Fate: Aborts, Output: true},
		{Name: "utils/InferOptionableStreamTool", Fate: Aborts, Output: true},
		{Name: "utils/InferEnhancedStreamTool", Fate: Aborts},
		{Name: "utils/InferOptionableEnhancedStreamTool", Fate: Aborts},
		{Name: "utils/NewTool", Fate: Aborts, Output: true},
		{Name: "utils/NewEnhancedTool", Fate: Aborts},
		{Name: "utils/NewStreamTool", Fate: Aborts, Output: true},
		{Name: "utils/NewEnhancedStreamTool", Fate: Aborts},
		{Name: "ToolsNodeConfig.UnknownToolsHandler", Fate: Aborts, Output: true},
		{Name: "utils/WrapToolWithErrorHandler", Output: true, Rescues: true},
		{Name: "utils/WrapInvokableToolWithErrorHandler", Output: true, Rescues: true},
		{Name: "utils/WrapStreamableToolWithErrorHandler", Output: true, Rescues: true},
		{Name: "ToolMiddleware.Invokable", Middleware: true},
		{Name: "ToolMiddleware.Streamable", Middleware: true},
		{Methods: names("WrapInvokableToolCall"), Output: true, Middleware: true},
		{Methods: names("WrapStreamableToolCall"), Output: true, Middleware: true},
		{Methods: names("WrapEnhancedInvokableToolCall"), Middleware: true},
		{Methods: names("WrapEnhancedStreamableToolCall"), Middleware: true},
	},
	ControlErrors: names("Interrupt StatefulInterrupt CompositeInterrupt InterruptAndRerun NewInterruptAndRerunErr"),

	Choices: []Choice{
		{Name: "model/WithToolChoice", Values: einoModes, Tool: names("allowedToolNames")},
		{Name: "AgenticToolChoice.Type", Values: einoModes, Tool: names("Forced")},
		{Name: "model/Options.ToolChoice", Values: einoModes, Tool: names("AllowedToolNames")},
	},
	ToolNames: names("schema/ToolInfo.Name"),
}

var einoModes = map[string]Mode{"allowed": Auto, "forbidden": None, "forced": Forced}

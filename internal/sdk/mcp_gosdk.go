package sdk

var mcpGoSDK = Library{
	Name:     "modelcontextprotocol/go-sdk",
	Paths:    names("github.com/modelcontextprotocol/go-sdk"),
	Protocol: MCP,

	ResultTypes: []Result{
		{Name: "CallToolResult", Text: names("Content StructuredContent"), Flag: "IsError"},
		{Name: "CallToolResultFor", Text: names("Content StructuredContent"), Flag: "IsError"},
		{Name: "ToolResultContent", ID: names("ToolUseID"), Text: names("Content StructuredContent"), Flag: "IsError", Protocol: MCPSampling},
	},
	ResultFuncs: []Result{{Name: "CallToolResult.SetError", Text: names("err"), Fixed: Failure, Prints: true}},
	CallTypes:   names("ToolUseContent CallToolParamsRaw CallToolParamsFor"),
	BlockTypes:  names("Content"),

	MessageTypes: names("SamplingMessageV2"),
	TextBlocks:   names("TextContent"),

	Requests:   []Request{{Name: "ServerSession.CreateMessage"}, {Name: "ServerSession.CreateMessageWithTools"}},
	Executions: names("ClientSession.CallTool"),
	Handlers: []Handler{
		{Name: "AddTool", Fate: Sent, Output: true, Validated: true},
		{Name: "NewServerTool", Fate: Sent, Validated: true},
		{Name: "Server.AddTool", Fate: ProtocolError},
		{Name: "Server.AddReceivingMiddleware", Middleware: true},
	},
	Server:        "NewServer",
	ControlErrors: names("WireError URLElicitationRequiredError"),

	Choices:   []Choice{{Name: "ToolChoice.Mode", Values: openAIModes}},
	ToolNames: names("Tool.Name"),
}

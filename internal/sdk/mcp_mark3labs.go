package sdk

import "github.com/toolvet/toolvet/internal/ir"

var mcpGo = Library{
	Name:     "mark3labs/mcp-go",
	Paths:    names("github.com/mark3labs/mcp-go"),
	Protocol: MCP,

	ResultTypes: []Result{
		{Name: "CallToolResult", Text: names("Content StructuredContent RawStructuredContent"), Flag: "IsError"},
		{Name: "ToolResultContent", ID: names("ToolUseID"), Text: names("Content StructuredContent"), Flag: "IsError", Protocol: MCPSampling},
	},
	ResultFuncs: []Result{
		{Name: "NewToolResultText", Text: names("text"), Fixed: Success},
		{Name: "NewToolResultJSON", Text: names("data"), Fixed: Success},
		{Name: "NewToolResultStructured", Text: names("structured fallbackText"), Fixed: Success},
		{Name: "NewToolResultStructuredOnly", Text: names("structured"), Fixed: Success},
		{Name: "NewToolResultResource", Text: names("text resource"), Fixed: Success},
		{Name: "NewToolResultImage", Text: names("text"), Fixed: Success},
		{Name: "NewToolResultAudio", Text: names("text"), Fixed: Success},
		{Name: "NewToolResultError", Text: names("text"), Fixed: Failure},
		{Name: "NewToolResultErrorf", Text: names("format a"), Fixed: Failure, Prints: true},
		{Name: "NewToolResultErrorFromErr", Text: names("text err"), Fixed: Failure, Prints: true},
		{Name: "NewToolResultContent", ID: names("toolUseID"), Text: names("content"), Flag: "isError", Protocol: MCPSampling},
	},
	CallTypes:  names("ToolUseContent CallToolRequest CallToolParams"),
	BlockTypes: names("Content"),
	Accessors: names(`*.RequireString *.RequireInt *.RequireFloat *.RequireBool
		*.RequireStringSlice *.RequireIntSlice *.RequireFloatSlice *.RequireBoolSlice
		*.BindArguments *.GetArguments *.GetRawArguments ParseArgument ParseStringMap`),

	MessageTypes: names("SamplingMessage"),
	TextBlocks:   names("TextContent NewTextContent"),

	Requests:   []Request{{Name: "MCPServer.RequestSampling"}},
	Executions: names("*.CallTool"),
	Handlers: []Handler{
		{Name: "MCPServer.AddTool", Fate: ProtocolError},
		{Name: "MCPServer.AddSessionTool", Fate: ProtocolError},
		{Name: "MCPServer.AddTaskTool", Fate: ProtocolError},
		{Name: "ServerTool.Handler", Fate: ProtocolError},
		{Name: "NewTypedToolHandler", Adapter: true},
		{Name: "NewStructuredToolHandler", Fate: Sent, Output: true},
		{Name: "WithToolHandlerMiddleware", Middleware: true},
		{Name: "MCPServer.Use", Middleware: true},
	},
	ControlErrors: names("NewHandlerError URLElicitationRequiredError"),
	Server:        "NewMCPServer",
	Arguments:     map[string]ir.Kind{"WithString": ir.String, "WithNumber": ir.Number, "WithInteger": ir.Number, "WithBoolean": ir.Bool, "WithArray": ir.Slice, "WithObject": ir.Map},
	Validation:    "WithInputSchemaValidation",

	Choices: []Choice{{Name: "ToolChoice.Mode", Values: openAIModes}},
}

package sdk

var metoro = Library{
	Name:     "metoro-io/mcp-golang",
	Paths:    names("github.com/metoro-io/mcp-golang"),
	Protocol: MCP,

	ResultTypes: []Result{{Name: "ToolResponse", Text: names("Content")}},
	ResultFuncs: []Result{{Name: "NewToolResponse", Text: names("content")}},
	Executions:  names("Client.CallTool"),
	Handlers:    []Handler{{Name: "Server.RegisterTool", Fate: Sent}},
}

package sdk

var anthropic = Library{
	Name:     "anthropic-sdk-go",
	Paths:    names("github.com/anthropics/anthropic-sdk-go"),
	Protocol: Anthropic,

	ResultTypes: []Result{
		{Name: "ToolResultBlockParam", ID: names("ToolUseID"), Text: names("Content"), Flag: "IsError"},
		{Name: "ContentBlockParam", ID: names("ToolUseID"), Text: names("Content"), Flag: "IsError"},
		{Name: "ManagedAgentsUserCustomToolResultEventParams", ID: names("CustomToolUseID"), Text: names("Content"), Flag: "IsError", Protocol: Neutral},
		{Name: "ManagedAgentsUserToolResultEventParams", ID: names("ToolUseID"), Text: names("Content"), Flag: "IsError", Protocol: Neutral},
	},
	ResultFuncs: []Result{
		{Name: "NewToolResultBlock", ID: names("toolUseID"), Text: names("content"), Flag: "isError"},
		{Name: "NewToolResultTextBlockParam", ID: names("toolUseID"), Text: names("text"), Flag: "isError"},
		{Name: "ContentBlockParamOfRequestToolResultBlock", ID: names("toolUseID")},
		{Name: "ContentBlockParamOfToolResult", ID: names("toolUseID")},
	},
	CallTypes:  names("ToolUseBlock ToolUseBlockParam"),
	BlockTypes: names("ContentBlockUnion ContentBlock"),

	MessageTypes: names("MessageParam UserMessageParam AssistantMessageParam"),
	MessageFuncs: []Message{
		{Name: "NewUserMessage", Role: User},
		{Name: "NewAssistantMessage", Role: Assistant},
		{Name: "Message.ToParam", Role: Assistant},
	},
	TextBlocks:   names("NewTextBlock NewImageBlock NewImageBlockBase64 NewDocumentBlock TextBlockParam ImageBlockParam"),
	KeepsHistory: names("MessageNewParams.Thread MessageThreadSendParams"),

	Requests: []Request{
		{Name: "MessageService.New"},
		{Name: "MessageService.NewStreaming"},
		{Name: "MessageThread.Send", Session: true},
		{Name: "MessageThread.SendStreaming", Session: true},
		{Name: "*.NewToolRunner", Runner: true},
		{Name: "*.NewToolRunnerStreaming", Runner: true},
	},
	Executions: names("Tool.Execute"),
	Handlers: []Handler{
		{Name: "toolrunner/NewTool", Fate: Sent, Output: true},
		{Name: "toolrunner/NewToolFromBytes", Fate: Sent, Output: true},
		{Name: "toolrunner/NewToolFromJSONSchema", Fate: Sent, Output: true},
		{Methods: names("Execute Name Description InputSchema"), Fate: Sent, Output: true},
	},

	Choices: []Choice{
		{Name: "ToolChoiceAutoParam", Mode: Auto},
		{Name: "ToolChoiceNoneParam", Mode: None},
		{Name: "NewToolChoiceNoneParam", Mode: None},
		{Name: "ToolChoiceAnyParam", Mode: Forced},
		{Name: "ToolChoiceToolParam", Mode: Named, Tool: names("Name")},
		{Name: "ToolChoiceParamOfTool", Mode: Named, Tool: names("name")},
		{Name: "ToolChoiceParamOfToolChoiceTool", Mode: Named, Tool: names("name")},
		{Name: "ToolChoiceParam.Type", Values: anthropicModes, Tool: names("Name")},
	},
	ManualThinking: names("ThinkingConfigEnabledParam ThinkingConfigParamOfEnabled ThinkingConfigParamOfThinkingConfigEnabled"),
	ToolNames:      names("ToolParam.Name ToolUnionParamOfTool"),
}

package sdk

var liushuangls = Library{
	Name:     "liushuangls/go-anthropic",
	Paths:    names("github.com/liushuangls/go-anthropic"),
	Protocol: Anthropic,

	ResultTypes: []Result{
		{Name: "MessageContentToolResult", ID: names("ToolUseID"), Text: names("Content"), Flag: "IsError"},
	},
	ResultFuncs: []Result{
		{Name: "NewToolResultsMessage", ID: names("toolUseID"), Text: names("content"), Flag: "isError", Message: true},
		{Name: "NewToolResultMessageContent", ID: names("toolUseID"), Text: names("content"), Flag: "isError"},
		{Name: "NewMessageContentToolResult", ID: names("toolUseID"), Text: names("content"), Flag: "isError"},
	},
	CallTypes:  names("MessageContentToolUse"),
	BlockTypes: names("MessageContent"),

	MessageTypes: names("Message"),
	MessageFuncs: []Message{
		{Name: "NewUserTextMessage", Role: User, TextOnly: true},
		{Name: "NewAssistantTextMessage", Role: Assistant, TextOnly: true},
	},
	TextBlocks: names("NewTextMessageContent NewImageMessageContent"),

	Requests: []Request{{Name: "Client.CreateMessages"}, {Name: "Client.CreateMessagesStream"}},

	Choices:   []Choice{{Name: "ToolChoice.Type", Values: anthropicModes, Tool: names("Name")}},
	ToolNames: names("ToolDefinition.Name"),
}

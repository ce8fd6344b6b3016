package sdk

var bedrock = Library{
	Name:     "bedrockruntime",
	Paths:    names("github.com/aws/aws-sdk-go-v2/service/bedrockruntime"),
	Protocol: Bedrock,

	ResultTypes: []Result{{Name: "ToolResultBlock", ID: names("ToolUseId"), Text: names("Content"), Flag: "Status", FailsWith: "error", OptionalFlag: true}},
	CallTypes:   names("ToolUseBlock ContentBlockMemberToolUse"),
	BlockTypes:  names("ContentBlock"),

	MessageTypes: names("Message"),
	TextBlocks:   names("ContentBlockMemberText ContentBlockMemberImage"),

	Requests: []Request{
		{Name: "Client.Converse"},
		{Name: "Client.ConverseStream"},
		{Name: "Client.InvokeModel"},
		{Name: "Client.InvokeModelWithResponseStream"},
	},

	Choices: []Choice{
		{Name: "ToolChoiceMemberAuto", Mode: Auto},
		{Name: "ToolChoiceMemberAny", Mode: Forced},
		{Name: "ToolChoiceMemberTool", Mode: Named, Tool: names("Value")},
	},
	ToolNames: names("ToolSpecification.Name"),
}

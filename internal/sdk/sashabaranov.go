package sdk

var sashabaranov = Library{
	Name:     "sashabaranov/go-openai",
	Paths:    names("github.com/sashabaranov/go-openai"),
	Protocol: OpenAIChat,

	ResultTypes: []Result{
		{Name: "ChatCompletionMessage", Role: "Role", ID: names("ToolCallID"), Text: names("Content MultiContent"), Message: true},
		{Name: "ResponseFunctionCallOutput", ID: names("CallID"), Text: names("Output"), Message: true, Protocol: OpenAIResponses},
		{Name: "ToolOutput", ID: names("ToolCallID"), Text: names("Output")},
	},
	CallTypes:  names("ToolCall FunctionCall"),
	BlockTypes: names("ResponseOutputItem"),

	MessageTypes: names("ChatCompletionMessage"),
	KeepsHistory: names("CreateResponseRequest.PreviousResponseID CreateResponseRequest.Conversation"),

	Requests: []Request{
		{Name: "Client.CreateChatCompletion"},
		{Name: "Client.CreateChatCompletionStream"},
		{Name: "Client.CreateResponse", Protocol: OpenAIResponses},
		{Name: "Client.CreateResponseStream", Protocol: OpenAIResponses},
	},

	Choices: []Choice{
		{Name: "ChatCompletionRequest.ToolChoice", Values: openAIModes},
		{Name: "CreateResponseRequest.ToolChoice", Values: openAIModes},
		{Name: "RunRequest.ToolChoice", Values: openAIModes},
		{Name: "ToolChoice", Mode: Named, Tool: names("Function")},
	},
	ToolNames: names("FunctionDefinition.Name"),
}

package sdk

var openAI = Library{
	Name:     "openai-go",
	Paths:    names("github.com/openai/openai-go"),
	Protocol: OpenAIChat,

	ResultTypes: []Result{
		{Name: "ChatCompletionToolMessageParam", ID: names("ToolCallID"), Text: names("Content"), Message: true},
		{Name: "ChatCompletionFunctionMessageParam", Tool: names("Name"), Text: names("Content"), Message: true},
		{Name: "ChatCompletionMessageParam", Role: "Role", ID: names("ToolCallID"), Text: names("Content"), Message: true},
		{Name: "ThreadRunSubmitToolOutputsParamsToolOutput", ID: names("ToolCallID"), Text: names("Output")},
		{Name: "AgentSessionInputParamAgentSessionInputToolResult", ID: names("CallID"), Text: names("Output Error"), Flag: "Success", FailsWith: "false"},
		{Name: "ResponseInputItemFunctionCallOutputParam", ID: names("CallID"), Text: names("Output"), Message: true, Protocol: OpenAIResponses},
		{Name: "ResponseCustomToolCallOutputParam", ID: names("CallID"), Text: names("Output"), Message: true, Protocol: OpenAIResponses},
		{Name: "RealtimeConversationItemFunctionCallOutputParam", ID: names("CallID"), Text: names("Output"), Protocol: OpenAIResponses},
	},
	ResultFuncs: []Result{
		{Name: "ToolMessage", ID: names("toolCallID"), Text: names("content"), Message: true},
		{Name: "FunctionMessage", Tool: names("name"), Text: names("content"), Message: true},
		{Name: "ChatCompletionMessageParamOfFunction", Tool: names("name"), Text: names("content"), Message: true},
		{Name: "ResponseInputItemParamOfFunctionCallOutput", ID: names("callID"), Text: names("output"), Message: true, Protocol: OpenAIResponses},
		{Name: "ResponseInputItemParamOfCustomToolCallOutput", ID: names("callID"), Text: names("output"), Message: true, Protocol: OpenAIResponses},
		{Name: "ResponseInputItemParamOfLocalShellCallOutput", ID: names("id"), Text: names("output"), Message: true, Protocol: OpenAIResponses},
		{Name: "ResponseInputItemParamOfShellCallOutput", ID: names("callID"), Text: names("output"), Message: true, Protocol: OpenAIResponses},
	},
	CallTypes: names(`ChatCompletionMessageToolCallUnion ChatCompletionMessageToolCall ChatCompletionMessageToolCallFunction
		ChatCompletionMessageFunctionToolCall ChatCompletionMessageFunctionToolCallFunction
		ChatCompletionMessageCustomToolCall FinishedChatCompletionToolCall
		ResponseFunctionToolCall ResponseFunctionToolCallItem ResponseCustomToolCall`),
	BlockTypes: names("ResponseOutputItemUnion"),

	MessageTypes: names(`ChatCompletionMessageParamUnion ChatCompletionAssistantMessageParam ChatCompletionUserMessageParam
		ChatCompletionMessageParam ResponseInputItemUnionParam`),
	MessageFuncs: []Message{
		{Name: "UserMessage", Role: User, TextOnly: true},
		{Name: "SystemMessage", Role: System, TextOnly: true},
		{Name: "DeveloperMessage", Role: System, TextOnly: true},
		{Name: "AssistantMessage", Role: Assistant, TextOnly: true},
		{Name: "ChatCompletionMessage.ToParam", Role: Assistant},
		{Name: "ChatCompletionMessage.ToAssistantMessageParam", Role: Assistant},
		{Name: "ResponseInputItemParamOfMessage", TextOnly: true},
		{Name: "ResponseInputItemParamOfFunctionCall", Role: Assistant},
		{Name: "ResponseFunctionToolCall.ToParam", Role: Assistant},
	},
	KeepsHistory: names("ResponseNewParams.PreviousResponseID ResponseNewParams.Conversation"),

	Requests: []Request{
		{Name: "ChatCompletionService.New"},
		{Name: "ChatCompletionService.NewStreaming"},
		{Name: "ResponseService.New", Protocol: OpenAIResponses},
		{Name: "ResponseService.NewStreaming", Protocol: OpenAIResponses},
	},
	Handlers: []Handler{{Name: "AgentSessionStreamParams.ToolHandlers", Output: true}},

	Choices: []Choice{
		{Name: "ChatCompletionToolChoiceOptionUnionParam.OfAuto", Values: openAIModes},
		{Name: "ChatCompletionNewParams.ToolChoice", Values: openAIModes}, // a bare string before v0.1.0-beta
		{Name: "ChatCompletionAllowedToolsParam.Mode", Values: openAIModes},
		{Name: "ChatCompletionNamedToolChoiceFunctionParam", Mode: Named, Tool: names("Name")},
		{Name: "ChatCompletionNamedToolChoiceCustomCustomParam", Mode: Named, Tool: names("Name")},
		{Name: "*.OfToolChoiceMode", Values: openAIModes},
		{Name: "ToolChoiceAllowedParam.Mode", Values: openAIModes},
		{Name: "ToolChoiceFunctionParam", Mode: Named, Tool: names("Name")},
		{Name: "ToolChoiceCustomParam", Mode: Named, Tool: names("Name")},
		{Name: "ToolChoiceMcpParam", Mode: Named},
		{Name: "ToolChoiceTypesParam", Mode: Named},
		{Name: "ToolChoiceShellParam", Mode: Named},
		{Name: "ToolChoiceApplyPatchParam", Mode: Named},
		{Name: "NewToolChoiceShellParam", Mode: Named},
		{Name: "NewToolChoiceApplyPatchParam", Mode: Named},
		{Name: "RealtimeToolChoiceConfigParamOfFunctionTool", Mode: Named, Tool: names("name")},
		{Name: "ChatCompletionFunctionCallOptionParam", Mode: Named, Tool: names("Name")},
		{Name: "AssistantToolChoiceOptionUnionParam.OfAuto", Values: openAIModes},
	},
	ToolNames: names("FunctionDefinitionParam.Name FunctionToolParam.Name ToolParamOfFunction"),
}

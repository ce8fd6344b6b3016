package sdk

var ollama = Library{
	Name:     "ollama",
	Paths:    names("github.com/ollama/ollama/api"),
	Protocol: Ollama,

	ResultTypes:  []Result{{Name: "Message", Role: "Role", ID: names("ToolCallID"), Tool: names("ToolName"), Text: names("Content"), Message: true}},
	CallTypes:    names("ToolCall ToolCallFunction"),
	MessageTypes: names("Message"),
	Requests:     []Request{{Name: "Client.Chat"}, {Name: "Client.Generate"}},
}

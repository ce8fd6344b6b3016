package sdk

// adk's results, calls and choices are those of google.golang.org/genai.
var adk = Library{
	Name:     "adk",
	Paths:    names("google.golang.org/adk"),
	Protocol: Gemini,

	Requests: []Request{{Name: "LLM.GenerateContent"}},
	Handlers: []Handler{
		{Name: "functiontool/New", Fate: Sent, Output: true, Validated: true},
		{Name: "functiontool/NewStreaming", Fate: Sent, Output: true, Validated: true},
		{Name: "llmagent/Config.OnToolErrorCallbacks", Output: true, Rescues: true},
		{Name: "llmagent/Config.AfterToolCallbacks", Output: true, Rescues: true},
		{Name: "llmagent/Config.BeforeToolCallbacks", Fate: Sent, Output: true, Hook: true},
	},
}

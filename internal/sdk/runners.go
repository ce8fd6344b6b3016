package sdk

// A Runner is a library's own loop, which sends the same choice on every turn.
type Runner struct {
	Library *Library
	// Starts lists the functions that run it to its end.
	Starts []string
	// Steps lists those that yield its turns to the caller's loop, and nil or nothing once it has ended.
	Steps []string
	// Steers lists the functions and fields by which the function that starts it can end it.
	Steers []string
	// Stops lists those by which a tool can.
	Stops []string
}

// Runners lists the libraries' loops.
var Runners = []Runner{
	{Library: &anthropic, Starts: names("*.RunToCompletion"), Steps: names("*.NextMessage *.All *.AllStreaming"), Steers: names("*.Params")},
	{
		Library: &fantasy, Starts: names("Agent.Generate Agent.Stream"),
		Steers: names("*.StopWhen *.PrepareStep WithStopConditions WithPrepareStep"), Stops: names("ToolResponse.StopTurn"),
	},
	{
		Library: &genkit, Starts: names("genkit/Generate genkit/GenerateText"),
		Steers: names("ai/WithReturnToolRequests ai/WithMiddleware"), Stops: names("ToolContext.Interrupt InterruptWith"),
	},
}

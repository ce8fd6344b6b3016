// Package loop imports no tool.
package loop

import "google.golang.org/genai"

type Tool interface {
	Forecast(args map[string]any) string
}

func Answer(tool Tool, call *genai.FunctionCall) *genai.Part {
	return genai.NewPartFromFunctionResponse(call.Name, map[string]any{"output": tool.Forecast(call.Args)})
}

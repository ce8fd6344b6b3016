// Package loop imports no tool.
package loop

import "google.golang.org/genai"

type Tool interface {
	Forecast(args map[string]any) string
}

func Answer(tool Tool, call *genai.FunctionCall) string { return tool.Forecast(call.Args) }

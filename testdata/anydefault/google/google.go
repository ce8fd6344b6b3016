// Package google spells a choice in each way that the Gemini SDKs allow.
package google

import (
	vertex "cloud.google.com/go/vertexai/genai"
	legacy "github.com/google/generative-ai-go/genai"
	"google.golang.org/adk/v2/agent/llmagent"
	"google.golang.org/genai"
	"google.golang.org/genai/interactions/models/interactions"
)

func current() []any {
	return []any{
		genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}},                                         // want "forced:"
		genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: "ANY", AllowedFunctionNames: nil}},                                           // want "forced:"
		genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny, AllowedFunctionNames: []string{"book"}}}, // want "named:"
		genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeValidated, AllowedFunctionNames: []string{"book"}}},
		genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAuto}},
	}
}

func deep(config *genai.GenerateContentConfig) {
	config.ToolConfig.FunctionCallingConfig.Mode = genai.FunctionCallingConfigModeAny // want "forced:"
}

func namedLater(config *genai.GenerateContentConfig, name string) {
	config.ToolConfig.FunctionCallingConfig.Mode = genai.FunctionCallingConfigModeAny // want "named:"
	config.ToolConfig.FunctionCallingConfig.AllowedFunctionNames = []string{name}
}

func older(m *legacy.GenerativeModel, v *vertex.GenerativeModel) {
	m.ToolConfig = &legacy.ToolConfig{FunctionCallingConfig: &legacy.FunctionCallingConfig{Mode: legacy.FunctionCallingAny}} // want "forced:"
	v.ToolConfig = &vertex.ToolConfig{FunctionCallingConfig: &vertex.FunctionCallingConfig{Mode: vertex.FunctionCallingAny}} // want "forced:"
}

func olderFree(m *legacy.GenerativeModel) {
	m.ToolConfig = &legacy.ToolConfig{FunctionCallingConfig: &legacy.FunctionCallingConfig{Mode: legacy.FunctionCallingAuto}}
}

func interaction() []interactions.GenerationConfig {
	some := interactions.NewToolChoice(interactions.ToolChoiceTypeAny) // want "forced:"
	one := interactions.NewToolChoice(interactions.ToolChoiceConfig{AllowedTools: &interactions.AllowedTools{
		Mode:  interactions.ToolChoiceTypeAny.ToPointer(), // want "named:"
		Tools: []string{"book"},
	}})
	free := interactions.NewToolChoice(interactions.ToolChoiceTypeValidated)
	return []interactions.GenerationConfig{{ToolChoice: &some}, {ToolChoice: &one}, {ToolChoice: &free}}
}

func kit() llmagent.Config {
	return llmagent.Config{GenerateContentConfig: &genai.GenerateContentConfig{ToolConfig: &genai.ToolConfig{
		FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}, // want "forced:"
	}}}
}

package sdk

import "testing"

func TestRefusesForcing(t *testing.T) {
	for id, want := range map[string]bool{
		"claude-opus-5-5":                              true,
		"claude-mythos-preview":                        true,
		"claude-opus-5-5-20260915":                     true,
		"claude-sonnet-5-5-latest":                     true,
		"claude-fable-5-1@20260801":                    true,
		"publishers/anthropic/models/claude-fable-5-2": true,
		"anthropic.claude-opus-5-5":                    true,
		"us.anthropic.claude-opus-5-5-20260915-v1:0":   true,
		"arn:aws:bedrock:eu-west-1::foundation-model/anthropic.claude-sonnet-5-5-v1": true,

		"claude-opus-5":                            false,
		"claude-opus-5-20260501":                   false,
		"claude-opus-5-50":                         false,
		"claude-opus-5-5-mini":                     false,
		"claude-haiku-5-5":                         false,
		"claude-fable-5":                           false,
		"us.anthropic.claude-opus-5-20260501-v1:0": false,
		"not-claude-opus-5-5":                      false,
		"":                                         false,
	} {
		if got := RefusesForcing(id); got != want {
			t.Errorf("RefusesForcing(%q) = %v, want %v", id, got, want)
		}
	}
}

func TestProtocolOfModel(t *testing.T) {
	for id, want := range map[string]*Protocol{
		"gpt-5": OpenAIChat, "gpt-4o-mini": OpenAIChat, "o3": OpenAIChat, "o4-mini": OpenAIChat,
		"gpt-oss-120b": nil, "olmo2": nil, "mistral-large": nil, "claude-opus-5": nil,
	} {
		if got := ProtocolOfModel(id); got != want {
			t.Errorf("ProtocolOfModel(%q) = %v, want %v", id, got, want)
		}
	}
}

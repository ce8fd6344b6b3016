// Package claude spells a choice in each way that the Anthropic SDKs allow.
package claude

import (
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	v2 "github.com/anthropics/anthropic-sdk-go/v2"
	liu "github.com/liushuangls/go-anthropic/v2"
)

func literal() anthropic.MessageNewParams {
	return anthropic.MessageNewParams{
		ToolChoice: anthropic.ToolChoiceUnionParam{
			OfAny: &anthropic.ToolChoiceAnyParam{}, // want "forced: anthropic.ToolChoiceAnyParam forces a tool call"
		},
	}
}

func member(params *anthropic.MessageNewParams) {
	params.ToolChoice.OfAny = &anthropic.ToolChoiceAnyParam{DisableParallelToolUse: anthropic.Bool(true)} // want "forced:"
}

func allocated(params *anthropic.MessageNewParams) {
	params.ToolChoice = anthropic.ToolChoiceUnionParam{OfAny: new(anthropic.ToolChoiceAnyParam)} // want "forced:"
}

func declared(params *anthropic.MessageNewParams) {
	var some anthropic.ToolChoiceAnyParam // want "forced:"
	params.ToolChoice = anthropic.ToolChoiceUnionParam{OfAny: &some}
}

func beta() anthropic.BetaMessageNewParams {
	return anthropic.BetaMessageNewParams{ToolChoice: anthropic.BetaToolChoiceUnionParam{OfAny: &anthropic.BetaToolChoiceAnyParam{}}} // want "forced:"
}

func second() v2.MessageNewParams {
	return v2.MessageNewParams{ToolChoice: v2.ToolChoiceUnionParam{OfAny: &v2.ToolChoiceAnyParam{}}} // want "forced:"
}

func byPath() []option.RequestOption {
	return []option.RequestOption{
		option.WithJSONSet("tool_choice", map[string]string{"type": "any"}), // want "forced:"
		option.WithJSONSet("tool_choice.type", "any"),                       // want "forced:"
		option.WithJSONSet("tool_choice.type", "auto"),
		option.WithJSONSet("metadata.user_id", "any"),
	}
}

func extra(params *anthropic.MessageNewParams) {
	params.SetExtraFields(map[string]any{"tool_choice": map[string]any{"type": "any"}}) // want "forced:"
}

func named() []anthropic.ToolChoiceUnionParam {
	first := anthropic.ToolChoiceParamOfTool("book")                                               // want "named:"
	second := anthropic.ToolChoiceUnionParam{OfTool: &anthropic.ToolChoiceToolParam{Name: "book"}} // want "named:"
	return append([]anthropic.ToolChoiceUnionParam(nil), first, second)
}

func free(params *anthropic.MessageNewParams, last bool) {
	params.ToolChoice = anthropic.ToolChoiceUnionParam{OfAuto: &anthropic.ToolChoiceAutoParam{DisableParallelToolUse: anthropic.Bool(true)}}
	if last {
		params.ToolChoice = anthropic.ToolChoiceUnionParam{OfNone: &anthropic.ToolChoiceNoneParam{}}
	}
}

func isForced(params anthropic.MessageNewParams) bool { return params.ToolChoice.OfAny != nil }

func unforce(params *anthropic.MessageNewParams) { params.ToolChoice.OfAny = nil }

func declaration() anthropic.ToolUnionParam {
	return anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
		Name:        "book",
		InputSchema: anthropic.ToolInputSchemaParam{Required: []string{"day"}, ExtraFields: map[string]any{"required": []string{"day"}}},
	}}
}

func community() []liu.MessagesRequest {
	return []liu.MessagesRequest{
		{ToolChoice: &liu.ToolChoice{Type: "any"}},                // want "forced:"
		{ToolChoice: &liu.ToolChoice{Type: "tool", Name: "book"}}, // want "named:"
		{ToolChoice: &liu.ToolChoice{Type: "auto"}},
		{ToolChoice: &liu.ToolChoice{Type: "none"}},
	}
}

// Package desk forces a tool that its importer declares.
package desk

import "github.com/anthropics/anthropic-sdk-go"

var Tools = []anthropic.ToolUnionParam{{OfTool: &anthropic.ToolParam{Name: "find"}}}

func Requests() []anthropic.MessageNewParams {
	return []anthropic.MessageNewParams{
		{Tools: Tools, ToolChoice: anthropic.ToolChoiceParamOfTool("book")}, //toolvet:any the form is filled in
		//toolvet:any the form is filled in
		{Tools: Tools, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")}, // want "toolchoice/unknowntool:"
	}
}
